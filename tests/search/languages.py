"""Small languages for tests."""

from lexicon import Referee
from lexicon._pack import PACK_FILE, write_pack


def own_language(parent, words, non_words=(), rules=""):
    """A referee that has these words as the language `xx`."""
    folder = parent / "xx"
    folder.mkdir(parents=True, exist_ok=True)
    write_pack(folder / PACK_FILE, words, non_words)
    settings = f'name = "Test"\nnative_name = "Test"\nvowels = "AEIOU"\n{rules}\n'
    (folder / "language.toml").write_text(settings, encoding="utf-8")
    return Referee(folders=[parent])
