"""One reader for each file format. It takes the files' bytes and a recipe's options, and yields (form, links)."""

from collections.abc import Callable

from ..forms import Pairs
from .apertium import apertium
from .hunspell import hunspell
from .tables import front_coded, lines, paradigms, table, thesaurus

READERS: dict[str, Callable[..., Pairs]] = {
    reader.__name__: reader for reader in (lines, hunspell, apertium, paradigms, table, thesaurus, front_coded)
}
