"""A verdict's notes, in words."""

from collections.abc import Sequence

from .._model.verdict import Note, Verdict

_SENTENCES = {
    Note.NAME: "{It} is a name, and names are not played.",
    Note.ABBREVIATION: "{It} is an abbreviation, and those are not played.",
    Note.OLD_SPELLING: "{It} is an old spelling.",
    Note.COMPOUND: "{It} joins two words that the dictionary has. A table may accept such compounds (--compounds).",
    Note.RARE: "{It} is a rare word: hardly anyone uses it.",
    Note.ALSO_A_NAME: "{It} is far better known as a name, but it is an ordinary word too.",
    Note.OFFENSIVE: "{It} is a word that may offend.",
}


def in_words(verdict: Verdict, typed: str = "", suggestions: Sequence[str] = ()) -> list[str]:
    """A sentence for each note that the verdict's message does not tell. For a secret word, give the verdict alone."""
    lines = []
    for note in verdict.notes:
        if note == Note.OLD_SPELLING and suggestions:
            lines.append(f"{typed or 'It'} is an old spelling: today it is written {suggestions[0]}.")
        elif note in _SENTENCES and (verdict.valid or note != Note.OFFENSIVE):
            lines.append(_SENTENCES[note].format(It=typed or "It"))
    return lines
