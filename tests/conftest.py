import os

import pytest
from hypothesis import HealthCheck, settings

import lexicon

from .servers import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _no_user_data(tmp_path_factory):
    """Tests neither read nor write the user's own data or settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("LEXICON_")]:
            patch.delenv(name)
        patch.setenv("LEXICON_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.setenv("LEXICON_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("ENCHANT_CONFIG_DIR", str(tmp_path_factory.mktemp("enchant")))
        yield


@pytest.fixture(scope="session")
def referee():
    return lexicon.Referee()


@pytest.fixture(scope="session")
def server(_no_user_data, tmp_path_factory):
    """A real `lexicon serve` on a free port."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def server_url(server):
    return server.url


@pytest.fixture(scope="session", params=["local", "remote"])
def any_referee(request):
    """A test that takes this runs against `Referee`, and against `RemoteReferee` with a real server."""
    if request.param == "local":
        yield request.getfixturevalue("referee")
        return
    with lexicon.RemoteReferee(request.getfixturevalue("server_url")) as remote:
        yield remote
