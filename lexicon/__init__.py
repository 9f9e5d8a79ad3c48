"""A word referee and dictionary service for English, Italian, French, Spanish, German and Portuguese."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from ._errors import BadCallError, LexiconError, NotInstalledError, PackError, RemoteError, UnknownLanguageError
from ._house import House
from ._referee import Referee
from ._verdict import Announcement, Reason, Verdict

__version__ = "1.0.0"
__all__ = [
    "Announcement",
    "BadCallError",
    "House",
    "LexiconError",
    "NotInstalledError",
    "PackError",
    "Reason",
    "Referee",
    "RemoteError",
    "RemoteReferee",
    "Sense",
    "UnknownLanguageError",
    "Verdict",
]

if _TYPE_CHECKING:
    from ._client import RemoteReferee
    from ._definitions import Sense
else:
    _LAZY = {"RemoteReferee": "._client", "Sense": "._definitions"}  # their imports would slow a cold check

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'lexicon' has no attribute {name!r}")
        return getattr(_import_module(_LAZY[name], __name__), name)
