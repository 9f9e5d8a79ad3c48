"""`lexicon serve`"""

import argparse
from dataclasses import fields
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def _api(module: str) -> ModuleType:
    """Python started in a checkout after `pip install .` finds `lexicon/` there, with `api/` beside it."""
    return import_module(f"{'lexicon.api' if find_spec('lexicon.api') else 'api'}.{module}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    settings = _api("_settings")
    for setting in fields(settings.Settings):
        flag, about = settings.flag(setting), setting.metadata["about"]
        if setting.type is bool:
            parser.add_argument(flag, action="store_const", const="true", help=about)
        else:
            default = f" (default: {setting.default})" if setting.default != "" else ""
            parser.add_argument(flag, metavar="VALUE", help=about + default)
    parser.epilog = "Each flag is also an environment variable: --cors-origins is LEXICON_CORS_ORIGINS."


def run(args: argparse.Namespace) -> int:
    status: int = _api("_server").serve(_api("_settings").read_settings(vars(args)))
    return status
