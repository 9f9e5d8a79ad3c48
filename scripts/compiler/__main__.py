"""Rebuild the word packs and scribe lists from their pinned sources."""

import argparse
import gc
import os
import sys
import tempfile
import textwrap
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from lexicon import LexiconError
from lexicon._files.folders import cache_folder
from lexicon._files.languages import dictionaries_folder

from .build import LATE_STEPS, compile_language
from .recipe import RECIPE_FILE, Recipe

_WIDTH = 120


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="scripts/compile", description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANG", help="a language's code (default: all)")
    parser.add_argument(
        "--check", action="store_true", help="rebuild with no cached step, write nothing, and fail if a byte differs"
    )
    parser.add_argument("--folder", type=Path, default=dictionaries_folder(), help="the folder of the languages")
    args = parser.parse_args(argv)
    codes = sorted(path.parent.name for path in args.folder.glob(f"*/{RECIPE_FILE}"))
    if not codes:
        parser.error(f"no language in {args.folder} has a {RECIPE_FILE}")
    if unknown := [code for code in args.languages if code not in codes]:
        parser.error(f"no recipe for {unknown[0]!r}; choose from {', '.join(codes)}")
    try:
        with tempfile.TemporaryDirectory() as empty:
            derived = Path(empty) if args.check else cache_folder() / "derived"
            same = [_run(args.folder / code, derived, args.check) for code in args.languages or codes]
    except (LexiconError, OSError) as error:
        print(f"scripts/compile: {error}", file=sys.stderr)
        return 2
    return int(args.check and not all(same))


def _run(folder: Path, derived: Path, check: bool) -> bool:
    """Compile one language, and say whether its files were already as they should be."""
    console = Console(stderr=True)
    columns = (TextColumn(folder.name), BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}"))
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:

        def advance(step: str) -> None:
            progress.update(task, advance=1, description=f"made {step}")

        recipe = Recipe(folder, derived, advance)
        task = progress.add_task("", total=len(recipe.specs) + len(LATE_STEPS))
        files, doubts = compile_language(recipe, advance)
    all_same = True
    for name, data in files.items():
        path = folder / name
        same = path.is_file() and path.read_bytes() == data
        if not same and not check:
            beside = path.with_suffix(".new")
            beside.write_bytes(data)
            os.replace(beside, path)
        outcome = "identical" if same else "DIFFERS" if check else "written"
        print(f"{folder.name}/{name}: {outcome} ({len(data):,} bytes)", flush=True)
        all_same &= same
    for doubt, strings in doubts.items():
        if strings:
            print(textwrap.fill(f"{folder.name}: {len(strings):,} {doubt}: {' '.join(strings)}", _WIDTH), flush=True)
    return all_same


if __name__ == "__main__":
    gc.disable()  # it would walk millions of words again and again, and find no cycle
    sys.exit(main(sys.argv[1:]))
