"""The saved form of a game. The state classes' field names are that format: to change one, raise the version."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from .._files.languages import built_in_folders
from .._model.errors import BadCallError, UnknownLanguageError
from .._model.house import House
from ._getoutofix.state import Getoutofix
from ._password.state import Password

FORMAT = "lexicon-game"
VERSION = 1
_STATES: dict[str, TypeAdapter[Any]] = {"password": TypeAdapter(Password), "getoutofix": TypeAdapter(Getoutofix)}


def write(name: str, state: Password | Getoutofix, house: House) -> dict[str, object]:
    fields = _STATES[name].dump_python(state, mode="json", exclude_defaults=True)
    return {"format": FORMAT, "version": VERSION, "game": name, "house": house.to_dict(), "state": fields}


def read(saved: Mapping[str, object]) -> tuple[Password | Getoutofix, House]:
    if not isinstance(saved, Mapping) or saved.get("format") != FORMAT:
        raise BadCallError("This is not a saved Lexicon game.")
    version, name, house = saved.get("version"), saved.get("game"), saved.get("house")
    if isinstance(version, int) and version > VERSION:
        raise BadCallError(f"This game was saved in format {version}, by a later Lexicon. Upgrade to open it.")
    if version != VERSION or not isinstance(name, str) or name not in _STATES or not isinstance(house, Mapping):
        raise BadCallError("The saved game is damaged: its version, game or house is missing or wrong.")
    try:
        state: Password | Getoutofix = _STATES[name].validate_python(saved.get("state"))
    except ValidationError as error:
        # Only the place is named: pydantic's own text would quote the secrets.
        place = ".".join(map(str, ("state", *error.errors()[0]["loc"])))
        raise BadCallError(f"The saved game is damaged at {place}.") from None
    if not state.is_sound():
        raise BadCallError("The saved game is damaged: its parts contradict each other.")
    if state.language not in built_in_folders():
        raise UnknownLanguageError(
            f"The saved game's language is not among those installed: {', '.join(built_in_folders())}."
        )
    return state, House.from_dict(house)
