"""A second opinion from the system's Enchant dictionary."""

import threading
from functools import cache
from typing import Any

from .._model.errors import NotInstalledError
from .._model.language import Language
from .._model.letters import MAX_TYPED, fold, tidy

_LOCK = threading.Lock()  # PyEnchant is not thread-safe


def second_opinion(typed: str, language: Language) -> bool:
    text = tidy(typed)
    with _LOCK:
        dictionaries = _dictionaries(language.name, language.enchant, language.install_hint)
        if len(text) > MAX_TYPED or fold(text) is None:  # Enchant accepts `123` and `Haus.`
            return False
        # Never in capitals, where it accepts names; capitalised only where nouns are.
        forms = [text, text.capitalize()] if language.capitalises_nouns else [text]
        return any(dictionary.check(form) for dictionary in dictionaries for form in forms)


@cache
def _dictionaries(name: str, tags: tuple[str, ...], package: str) -> list[Any]:
    install = f"On Debian or Ubuntu: apt install libenchant-2-2 {package}. On macOS: brew install enchant."
    try:
        import enchant
    except (ImportError, AssertionError, OSError):
        raise NotInstalledError(f"A second opinion needs the Enchant library, which is missing. {install}") from None
    broker = enchant.Broker()
    found: list[Any] = []
    for tag in tags:
        broker.set_ordering(tag, "hunspell,nuspell,aspell")
        if (not found or "_" in tag) and broker.dict_exists(tag):  # a bare `en` only when no region's is there
            found.append(broker.request_dict(tag))
    if not found:
        raise NotInstalledError(f"A second opinion needs an Enchant dictionary for {name}; there is none. {install}")
    return found
