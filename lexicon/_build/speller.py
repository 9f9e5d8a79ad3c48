"""Ask Hunspell itself about a word, under exactly the given files."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .._model.errors import NotInstalledError

_TAG = "qaa"  # reserved for private use, so that no system dictionary can answer for the given one


@contextmanager
def speller(aff: bytes, dic: bytes) -> Iterator[Callable[[str], bool]]:
    """Hunspell's own check of exactly these files, through PyEnchant."""
    missing = "Enchant with its Hunspell provider is not installed (on Debian: apt install libenchant-2-2)."
    before = os.environ.get("ENCHANT_CONFIG_DIR")
    with tempfile.TemporaryDirectory() as config:
        folder = Path(config, "hunspell")
        folder.mkdir()
        (folder / f"{_TAG}.aff").write_bytes(aff)
        (folder / f"{_TAG}.dic").write_bytes(dic)
        os.environ["ENCHANT_CONFIG_DIR"] = config
        try:
            try:
                import enchant
            except (ImportError, AssertionError):
                raise NotInstalledError(missing) from None
            broker = enchant.Broker()
            broker.set_ordering(_TAG, "hunspell")
            if not broker.dict_exists(_TAG):
                raise NotInstalledError(missing)
            yield broker.request_dict(_TAG).check
        finally:
            if before is None:
                del os.environ["ENCHANT_CONFIG_DIR"]
            else:
                os.environ["ENCHANT_CONFIG_DIR"] = before
