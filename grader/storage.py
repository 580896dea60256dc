"""Where a user's own files live, and how any file is replaced without risk of losing it."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The user's data folder: `GRADER_DATA_DIR`, or the system's usual place."""
    import platformdirs

    return Path(os.environ.get("GRADER_DATA_DIR") or platformdirs.user_data_path("grader", appauthor=False))


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """Leaves the old content or the new, whatever interrupts it: a full disk, Ctrl-C or a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    mode = 0o600 if private else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def keep_aside(path: Path) -> Path:
    """Renames a damaged file to a name that is free, and returns that."""
    number = 1
    while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    return path.rename(aside)
