import pytest

from lexicon._model.words import Word
from lexicon._pack import PACK_FILE, write_pack


@pytest.fixture
def own_language():
    """Puts a user's language, `own`, in a folder of languages."""

    def write(languages):
        folder = languages / "own"
        folder.mkdir(parents=True)
        write_pack(str(folder / PACK_FILE), [Word("kat", 4.0)])
        (folder / "language.toml").write_text('name = "Own"\nnative_name = "Own"\nvowels = "AEIOU"\n')
        return folder

    return write
