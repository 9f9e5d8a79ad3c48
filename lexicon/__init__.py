"""A word referee and dictionary service for English, Italian, French, Spanish, German and Portuguese."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from ._model.errors import BadCallError, LexiconError, NotInstalledError, PackError, RemoteError, UnknownLanguageError
from ._model.house import House
from ._model.query import Page
from ._model.verdict import Announcement, Reason, Verdict
from ._model.words import Entry
from ._referee.local import Referee

__version__ = "1.1.0"
__all__ = [
    "Announcement",
    "BadCallError",
    "Entry",
    "House",
    "LexiconError",
    "NotInstalledError",
    "PackError",
    "Page",
    "Reason",
    "Referee",
    "RemoteError",
    "RemoteReferee",
    "Sense",
    "UnknownLanguageError",
    "Verdict",
]

if _TYPE_CHECKING:
    from ._definitions import Sense
    from ._referee.remote import RemoteReferee
else:
    _LAZY = {"RemoteReferee": "._referee.remote", "Sense": "._definitions"}  # their imports would slow a cold check

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'lexicon' has no attribute {name!r}")
        return getattr(_import_module(_LAZY[name], __name__), name)
