"""The data folder, which one server at a time may use."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from fiskedam.store.errors import StoreError

_ADVICE = "Use that one, stop it, or choose another folder with --data."


@contextmanager
def sole_use(folder: Path, advice: str = _ADVICE) -> Iterator[None]:
    """Make the folder and lock it. The lock ends with the process, however that ends."""
    lock = FileLock(folder / "server.lock", blocking=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise StoreError(f"Another Fiskedam server is using {folder}. {advice}") from error
    except OSError as error:
        raise StoreError(
            f"Cannot write to the data folder {folder}: {error.strerror}. "
            "Choose another with --data."
        ) from error
    try:
        yield
    finally:
        lock.release()
