"""Where Lexicon keeps what its user stores."""

import os
from pathlib import Path

CACHE_VARIABLE = "LEXICON_CACHE"


def data_folder() -> Path:
    """`LEXICON_DATA_DIR`, else the system's folder for a user's data. It may not exist yet."""
    if chosen := os.environ.get("LEXICON_DATA_DIR"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("lexicon", appauthor=False)


def cache_folder() -> Path:
    """`LEXICON_CACHE`, else the system's folder for what can be made again. It may not exist yet."""
    if chosen := os.environ.get(CACHE_VARIABLE):
        return Path(os.path.expanduser(chosen))
    import platformdirs

    return platformdirs.user_cache_path("lexicon", appauthor=False)


def index_folder() -> str | None:
    """Where search indexes are kept, or None for a user with no home."""
    try:
        folder = str(cache_folder() / "indexes")
    except (KeyError, RuntimeError):
        return None
    return None if folder.startswith("~") else os.path.abspath(folder)
