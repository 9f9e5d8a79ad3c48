"""The games that there are."""

from collections.abc import Mapping
from typing import Any

from ._engine import Engine
from ._getoutofix.engine import GETOUTOFIX
from ._getoutofix.view import GetoutofixView
from ._password.engine import PASSWORD
from ._password.view import PasswordView

ENGINES: Mapping[str, Engine[Any, Any]] = {"password": PASSWORD, "getoutofix": GETOUTOFIX}
SEATS: Mapping[str, range] = {name: engine.seats for name, engine in ENGINES.items()}
View = PasswordView | GetoutofixView
