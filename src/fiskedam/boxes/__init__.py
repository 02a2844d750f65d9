"""A box holds all that a table needs to host one game."""
