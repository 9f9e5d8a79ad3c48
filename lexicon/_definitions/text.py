"""Turns a source's text into one plain, printable line.

>>> plain("a [[small]] boat[2] , for one{{cite}} ; .")
'a small boat, for one.'
>>> plain("''very'' <b>old</b> &amp; grey\\x1b")
'very old & grey'
"""

import html
import re

LONGEST_TEXT = 300
_MARKUP = (
    (r"\[\[(?:[^]|]*\|)?([^]]*)\]\]", r"\1"),  # links
    (r"\{\{.*?\}\}|<ref.*|</?[a-z][^<>]*>|''+", ""),  # templates, notes, tags and emphasis
    (r" ?\[(?:\d[^]]*|[a-z])\]", ""),  # the numbers of other senses
    (r" ?→.*", ""),  # see also
    (r"(?:(?<=[a-zé]{3}\.)|(?<=[a-zäöüß]{5}))[A-ZÉ][a-zé].*| ?\[http.*", ""),  # a citation that lost its tags
    (r"\([\s,;:]*\)|«\s*»|„\s*“", ""),  # what a dropped template leaves
    (r"  +", " "),
    (r"(?<=\() | (?=\))", ""),
    (r"[ ,;:]+(?=[,.](?: |$))", ""),
    (r"^[ ,;:.—–-]+|[ ,;:—–-]+$", ""),
)
_STEPS = tuple((re.compile(pattern), replacement) for pattern, replacement in _MARKUP)
_BROKEN = re.compile(r"\{\{|\}\}|\[\[|\]\]|\||https?:|\\")


def plain(text: str) -> str:
    """The text without markup, cut to a readable length. Empty if markup remains or no word does."""
    if "&" in text:
        text = html.unescape(text)
    if not text.isprintable():
        text = " ".join("".join(char for char in text if char.isprintable() or char.isspace()).split())
    for pattern, replacement in _STEPS:
        text = pattern.sub(replacement, text)
    if _BROKEN.search(text) or not any(map(str.isalpha, text)):
        return ""
    return text if len(text) <= LONGEST_TEXT else _shortened(text)


def _shortened(text: str) -> str:
    start = text[: LONGEST_TEXT - 1]
    sentence_end = max((found.end() for found in re.finditer(r"\w{4}\.(?= [A-ZÀ-Ý])", start)), default=0)
    return start[:sentence_end] or start.rsplit(" ", 1)[0].rstrip(",;: ") + "…"
