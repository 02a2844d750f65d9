"""A game-night table that a family hosts with one command."""
