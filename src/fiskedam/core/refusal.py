"""The one way to say no to a player."""

from enum import StrEnum


class Refusal(Exception):
    """Something asked for cannot be done, and nothing has changed.

    Screens translate `reason` and fill in `details`. `message` is English, for the command line.
    """

    def __init__(self, reason: StrEnum, message: str, /, **details: str | int) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message
