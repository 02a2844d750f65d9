"""What can go wrong with stored data."""


class StoreError(Exception):
    """The data cannot be opened, read or written. The message says why, and what to do."""


class NotOwner(Exception):
    """Another writer has, or may have, this table. What is held of it in memory is void."""
