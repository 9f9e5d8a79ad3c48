"""The saved form of a game. The state classes' field names are that format: to change one, add an upgrade step."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from .._model.errors import BadCallError
from .._model.house import House
from ._engine import Engine, State
from ._engines import ENGINES

FORMAT = "lexicon-game"
_STATES: dict[str, TypeAdapter[Any]] = {name: TypeAdapter(engine.state_type) for name, engine in ENGINES.items()}


def _from_1(engine: Engine[Any, Any], state: dict[str, Any]) -> dict[str, Any]:
    return engine.upgrade_from_1(state)


_UPGRADES = (_from_1,)  # each takes a state one version on
VERSION = len(_UPGRADES) + 1


def write(name: str, state: State, house: House) -> dict[str, object]:
    fields = _STATES[name].dump_python(state, mode="json", exclude_defaults=True)
    return {"format": FORMAT, "version": VERSION, "game": name, "house": house.to_dict(), "state": fields}


def read(saved: Mapping[str, object]) -> tuple[State, House]:
    if not isinstance(saved, Mapping) or saved.get("format") != FORMAT:
        raise BadCallError("This is not a saved Lexicon game.")
    version, name, house = saved.get("version"), str(saved.get("game")), saved.get("house")
    if isinstance(version, int) and version > VERSION:
        raise BadCallError("This game was saved by a later Lexicon. Upgrade to open it.")
    if not (isinstance(version, int) and version >= 1 and name in ENGINES and isinstance(house, Mapping)):
        raise BadCallError("The saved game is damaged: its version, game or house is missing or wrong.")
    fields: Any = saved.get("state")
    try:
        for upgrade in _UPGRADES[version - 1 :]:
            fields = upgrade(ENGINES[name], fields)
        state: State = _STATES[name].validate_python(fields)
    except ValidationError as error:
        # Only the place is named: pydantic's own text would quote the secrets.
        place = ".".join(map(str, ("state", *error.errors()[0]["loc"])))
        raise BadCallError(f"The saved game is damaged at {place}.") from None
    except (KeyError, TypeError):
        raise BadCallError("The saved game is damaged: a part is missing or of the wrong kind.") from None
    if not state.is_sound():
        raise BadCallError("The saved game is damaged: its parts contradict each other.")
    return state, House.from_dict(house)
