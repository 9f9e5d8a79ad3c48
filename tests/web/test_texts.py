"""The interface's six languages hold the same texts, and a text for all that the server can refuse."""

import re

import pytest

import lexicon
from lexicon._model.errors import ERRORS_BY_CODE
from lexicon.games import Refusal

from ..support import LANGUAGES
from .browsing import WEB, texts

ENGLISH = texts()


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def placeholders(text):
    return sorted(re.findall(r"\{[^}]*\}", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_language_lacks_a_key_a_plural_or_a_placeholder(language):
    translated = texts(language)
    assert translated.keys() == ENGLISH.keys()
    for key, entry in translated.items():
        assert isinstance(ENGLISH[key], str) or {"one", "other"} <= entry.keys(), key
        for text in forms(entry):
            assert text.strip(), key
            assert placeholders(text) == placeholders(forms(ENGLISH[key])[-1]), key


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_no_sentence_is_left_in_english(language):
    assert [key for key, text in texts(language).items() if text == ENGLISH[key] and len(str(text)) > 15] == []


def test_every_reason_has_a_text():
    assert {f"reason.{reason}" for reason in lexicon.Reason} <= ENGLISH.keys()


def test_every_note_has_a_text():
    notes = ("name", "abbreviation", "old_spelling", "compound", "denied", "rare", "also_a_name", "offensive")
    assert {f"note.{note}" for note in notes} <= ENGLISH.keys()


def test_every_refusal_and_problem_has_a_text():
    source = "".join(path.read_text(encoding="utf-8") for path in WEB.parent.rglob("*.py"))
    raised = set(re.findall(r'(?:ProblemError\(\s*\d+,\s*|\d{3}: \()"([a-z_]+)"', source))
    assert {"table_full", "busy", "not_found"} <= raised
    assert {f"problem.{code}" for code in (*raised, *ERRORS_BY_CODE, *Refusal)} - ENGLISH.keys() == set()
