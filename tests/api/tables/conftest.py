import pytest

from ...servers import Postgres, Server, postgres_programs
from ...support import require
from .players import AWAY, Site


@pytest.fixture(scope="session")
def postgres():
    require(postgres_programs(), "PostgreSQL's server programs are not installed")
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes empty databases, by URL. A test that takes this runs on both kinds."""
    if request.param == "sqlite":
        return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'tables.sqlite'}"
    return request.getfixturevalue("postgres").new_database


def _two_servers(database, folder, *flags):
    flags = "--database", database, "--moves-per-minute", 100_000, *flags
    with Server(folder, *flags) as one, Server(folder, *flags) as other:
        yield one, other
    assert "Traceback" not in one.log + other.log


@pytest.fixture(scope="session")
def two_servers(new_database, tmp_path_factory):
    yield from _two_servers(new_database(), tmp_path_factory.mktemp("servers"))


@pytest.fixture(scope="session")
def impatient_servers(new_database, tmp_path_factory):
    yield from _two_servers(new_database(), tmp_path_factory.mktemp("servers"), "--away-seconds", AWAY)


@pytest.fixture
def site(two_servers):
    """Requests alternate between two servers on one database."""
    with Site(*two_servers) as both:
        yield both


@pytest.fixture
def impatient_site(impatient_servers):
    """The same, with servers that wait only `AWAY` seconds for a seat."""
    with Site(*impatient_servers) as both:
        yield both
