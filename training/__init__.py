"""Scripts that make the bots' weights. They are not part of the installed package."""
