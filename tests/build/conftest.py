import pytest

from lexicon._build.speller import speller
from lexicon._model.errors import NotInstalledError
from tests.support import require


@pytest.fixture(scope="session")
def hunspell():
    """For tests that ask Hunspell itself."""
    try:
        with speller(b"", b"1\nword\n"):
            reason = ""
    except NotInstalledError as error:
        reason = str(error)
    require(not reason, reason)
