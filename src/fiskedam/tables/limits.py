"""What one table will hold. `docs/hosting.md` lists these."""

NAME_LENGTH = 24
DEVICES = 100  # That a table remembers, and sockets that it has open.
SOCKETS_A_DEVICE = 4
QUEUED_COMMANDS = 200
REMEMBERED_COMMANDS = 4096  # A command is known as a repeat for this many later ones.
REMEMBERED_CARDS = 1500  # That later games avoid.
SHEET_SIZE = 60_000  # Marks and points.
PICTURE_SIZE = 4_000
DRAWN_CARDS = 300
