"""A program written against the release keeps working: nothing that it could use has gone."""

import httpx
import pytest

from .samples import recorded
from .surface import broken_promises, command_surface, python_surface, route_surface

RELEASED = recorded("surface")
PYTHON = {name: entry for name, entry in RELEASED.items() if name.startswith("lexicon")}
COMMANDS = {name: entry for name, entry in RELEASED.items() if name.startswith("$")}
ROUTES = {name: entry for name, entry in RELEASED.items() if name not in PYTHON | COMMANDS}


def test_every_released_name_and_argument_stands():
    assert broken_promises(PYTHON, python_surface()) == []


def test_every_released_command_and_flag_stands():
    assert broken_promises(COMMANDS, command_surface()) == []


def test_every_released_route_and_field_stands(server_url):
    assert broken_promises(ROUTES, route_surface(httpx.get(f"{server_url}/openapi.json", timeout=60).json())) == []


@pytest.mark.parametrize(
    ("changed", "complaint"),
    [
        (lambda self, language, word, *, house=None: None, "lost 0:word"),
        (lambda self, word, language, /, *, house=None: None, "lost word="),
        (lambda self, word, language, *, house: None, "now requires house"),
        (lambda self, word, language, *, house=None, more: None, "now requires more"),
        (None, "is gone"),
    ],
)
def test_the_guard_notices_a_break(monkeypatch, changed, complaint):
    monkeypatch.setattr("lexicon.Referee.is_word", changed)
    assert f"lexicon.Referee.is_word() {complaint}" in broken_promises(PYTHON, python_surface())
