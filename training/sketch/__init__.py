"""Trains the Salmon Lake guesser: `python -m training.sketch.train --help`."""
