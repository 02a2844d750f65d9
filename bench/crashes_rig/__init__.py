"""The parts of `bench/crashes`."""
