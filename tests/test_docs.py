"""The examples in the README, the docs and the docstrings are run, and the docs' links and tables are held true."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import fields
from importlib import import_module
from pathlib import Path

import pytest
from lexicon.api._settings import Settings, flag

from lexicon._model.cards import DEFAULT_DECKS
from scripts.show_views import page

from .support import require

ROOT = Path(__file__).parent.parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
}
COMMANDS = [
    found.groups()
    for text in PAGES.values()
    for found in re.finditer(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", text, re.MULTILINE)
]


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command[:40] for command, _ in COMMANDS])
def test_a_command_prints_what_the_docs_show(command, shown, server_url):
    program, *arguments = shlex.split(command.replace("http://127.0.0.1:8000", server_url))
    start = [sys.executable, "-m", "lexicon"] if program == "lexicon" else [shutil.which(program)]
    require(start[0], f"{program} is not installed")
    done = subprocess.run([*start, *arguments], env=os.environ | {"PYTHONUTF8": "1"}, capture_output=True, check=False)
    printed = done.stdout.decode().strip()
    assert printed
    assert doctest.OutputChecker().check_output(shown.strip(), printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if ">>> " in text])
def test_python_examples(name):
    examples = re.sub(r"^```.*", "", PAGES[name], flags=re.MULTILINE)
    assert doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, name, name, 0)).failed == 0


@pytest.mark.parametrize(
    "module",
    [
        *("_model.letters", "_model.cards", "_model.patterns", "_judging.laying", "_pack.grammar"),
        *("_build.counts", "_build.hunspell", "_build.sieve"),
    ],
)
def test_docstring_examples(module):
    result = doctest.testmod(import_module(f"lexicon.{module}"))
    assert result.attempted
    assert not result.failed


def test_the_example_client_plays_a_game(server_url):
    out = subprocess.check_output(
        [sys.executable, ROOT / "examples/client.py", server_url], encoding="utf-8", timeout=120
    )
    assert re.fullmatch(r"(Ana|Bot 1) wins\. The words: \w+ \w+\n", out)


def test_the_page_of_views_is_current():
    assert PAGES["docs/views.md"] == page()


def test_links_lead_somewhere():
    for name, text in PAGES.items():
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", text):
            assert (ROOT / name).parent.joinpath(target).exists(), f"{name} links to {target}"


def test_documented_settings_and_decks_are_the_real_ones():
    for setting in fields(Settings):
        default = f"{setting.default:g}" if setting.type is float else setting.default
        assert f"| `{flag(setting)}` |{f' `{default}`' if default else ''} |" in PAGES["docs/server.md"]
    assert all(f"`{deck}`" in PAGES["docs/rules.md"] for deck in DEFAULT_DECKS.values())
