"""Where Lexicon keeps what its user stores."""

import os
from pathlib import Path


def data_folder() -> Path:
    """`LEXICON_DATA_DIR`, else the system's folder for a user's data. It may not exist yet."""
    if chosen := os.environ.get("LEXICON_DATA_DIR"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("lexicon", appauthor=False)
