"""`scripts/bench` runs the word benchmarks; `scripts/bench NAME [OPTIONS]` runs one. It exits with 1 on a miss."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path

_BY_DEFAULT = ("check", "search", "suggest", "http")


def main(argv: list[str]) -> int:
    names = [found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)]) if found.name[0] != "_"]
    if argv and argv[0] not in names:
        print(f"usage: scripts/bench [{'|'.join(names)}] [OPTIONS]\nWith no name: {', '.join(_BY_DEFAULT)}.")
        return 0 if argv[0] in ("-h", "--help") else 2
    return max(int(import_module(f"{__package__}.{name}").main(argv[1:])) for name in argv[:1] or _BY_DEFAULT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
