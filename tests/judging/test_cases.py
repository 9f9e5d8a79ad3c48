"""Every line of the model-labelled case files, through both referees."""

import json
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.jsonl"))
CASES = [json.loads(line) for path in FILES for line in path.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(f"{case['language']}-{case['rules']}-{case['typed']}"))
def test_case(any_referee, case):
    verdict = any_referee.check(case["typed"], case["language"], rules=case["rules"], hand=case.get("hand"))
    found = verdict.to_dict() | {"announcements": [[a.position, a.card, a.letter] for a in verdict.announcements]}
    found["notes"] = [note for note in case["expect"].get("notes", ()) if note in verdict.notes]  # it may have more
    assert {field: found[field] for field in case["expect"]} == case["expect"]
    assert bool(verdict) is verdict.valid
    assert bool(verdict.message) is not verdict.valid
    if case["rules"] == "spelling":
        assert any_referee.is_word(case["typed"], case["language"]) is verdict.valid
