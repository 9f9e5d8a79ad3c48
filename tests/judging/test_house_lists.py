"""How a house's two lists meet, and that reading them takes work in step with their length."""

from itertools import islice, product

import pytest

from lexicon import House
from lexicon._judging import reading


@pytest.mark.parametrize("denied", ["Zörbelfüß", "ZORBELFUS", "zörbelfuß", "Zoerbelfuess", "zorbelfuess"])
def test_a_ban_reaches_an_added_word_however_it_is_typed(referee, denied):
    assert referee.check("Zörbelfüß", "de", house=House(allow=["Zörbelfüß"]))
    assert referee.check("Zörbelfüß", "de", house=House(allow=["Zörbelfüß"], deny=[denied])).notes == ("denied",)


def words(letters, length, end=""):
    return ["".join(word) + end for word in islice(product(letters, repeat=length), 300)]


@pytest.mark.parametrize(
    ("allow", "deny"),
    [
        (["ß" * 15], [16 * "s" + end for end in words("bcdfghj", 3)]),
        (words("áàâã", 9, "é"), words("aáà", 9, "e")),
    ],
    ids=["runs of S", "one row"],
)
def test_lists_made_to_match_each_other_are_read_in_few_steps(referee, monkeypatch, allow, deny):
    folded, fold = [], reading.fold
    compared, fitting = [], reading.fitting
    monkeypatch.setattr(reading, "fold", lambda text: folded.append(text) or fold(text))
    monkeypatch.setattr(reading, "fitting", lambda text, on, own: compared.extend(on) or fitting(text, on, own))
    assert referee.check("Haus", "de", house=House(allow=allow, deny=deny))
    assert len(deny) <= len(folded) + len(compared) < 30 * len(deny)
