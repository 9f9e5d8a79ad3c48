import pytest

from ...servers import Postgres, Server, postgres_programs
from ...support import require
from .players import Site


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


@pytest.fixture(scope="session")
def two_servers(new_database, tmp_path_factory):
    flags = "--database", new_database(), "--away-seconds", 1, "--moves-per-minute", 100_000
    folder = tmp_path_factory.mktemp("servers")
    with Server(folder, *flags) as one, Server(folder, *flags) as other:
        yield one, other
    assert "Traceback" not in one.log + other.log


@pytest.fixture
def site(two_servers):
    """Requests alternate between two servers on one database."""
    with Site(*two_servers) as both:
        yield both
