"""The compiled word list of one language. Only this folder knows how a pack is laid out.

A trie holds the rows of cards (`crepes`). A row's id leads to two short records, each shared by many rows:
its *shapes*, which say how its words are spelled and how common they are, and its *grammar*, which says how
to get from each word to its lemmas. docs/maintainers/formats.md has the bytes.
"""

from .reader import Pack
from .writer import write_pack

PACK_FILE = "words.pack"

__all__ = ["PACK_FILE", "Pack", "write_pack"]
