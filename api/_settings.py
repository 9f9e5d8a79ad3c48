"""The server's settings. Each is a flag of `lexicon serve` (`--max-tables`) and a variable (`LEXICON_MAX_TABLES`)."""

import os
from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields
from typing import Any

from lexicon._model.errors import BadCallError

from ._origins import origins_pattern

_SWITCH = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(("0", "false", "no", "off"), False)


def _setting(default: Any, about: str, least: float = 1, most: float = 1e9) -> Any:
    return field(default=default, metadata={"about": about, "least": least, "most": most})


@dataclass(frozen=True)
class Settings:
    host: str = _setting("127.0.0.1", "the address to listen on; 0.0.0.0 opens the server to your network")
    port: int = _setting(8000, "the port; 0 picks a free one", least=0, most=65535)
    workers: int = _setting(1, "processes that answer requests", most=64)
    database: str = _setting("", "postgresql://… or sqlite:///FILE (default: SQLite in your data folder)")
    cors_origins: str = _setting("", "origins of other front ends, with commas between, or *")
    trusted_proxies: str = _setting("127.0.0.1,::1", "addresses whose X-Forwarded-For header names the client")
    idle_hours: float = _setting(72.0, "hours without a change after which a table expires", least=0.0001)
    away_seconds: float = _setting(120.0, "how long a game waits on a seat before a bot may be given it", least=0)
    max_tables: int = _setting(50_000, "open tables")
    tables_per_client: int = _setting(2_500, "new tables an hour from one address")
    moves_per_minute: int = _setting(1_200, "moves a minute from one seat")
    streams_per_table: int = _setting(100, "event streams on one table, in each worker")
    word_requests_per_minute: int = _setting(0, "from one address, in each worker; 0 for no limit", least=0)
    metrics: bool = _setting(False, "serve Prometheus metrics at /metrics")

    @property
    def origins(self) -> list[str]:
        return self.cors_origins.replace(",", " ").split()

    def as_environment(self) -> dict[str, str]:
        return {variable(setting): str(getattr(self, setting.name)) for setting in fields(self)}


def flag(setting: "Field[Any]") -> str:
    return "--" + setting.name.replace("_", "-")


def variable(setting: "Field[Any]") -> str:
    return "LEXICON_" + setting.name.upper()


def read_settings(flags: Mapping[str, str | None]) -> Settings:
    """A flag wins over its variable."""
    values = {}
    for setting in fields(Settings):
        text = flags.get(setting.name)
        text = os.environ.get(variable(setting)) if text is None else text
        if text:
            values[setting.name] = _parse(setting, text)
    settings = Settings(**values)
    origins_pattern(settings.origins)  # a bad one is reported now, not by each worker
    return settings


def _parse(setting: "Field[Any]", text: str) -> Any:
    kind: Any = setting.type
    if kind is str:
        return text
    if kind is bool:
        if text.lower() not in _SWITCH:
            raise BadCallError(f"{variable(setting)} must be true or false.")
        return _SWITCH[text.lower()]
    least, most = setting.metadata["least"], setting.metadata["most"]
    try:
        if least <= (value := kind(text)) <= most:
            return value
    except ValueError:
        pass
    number = "a whole number" if kind is int else "a number"
    raise BadCallError(f"{flag(setting)} (or {variable(setting)}) must be {number} from {least:g} to {most:,.0f}.")
