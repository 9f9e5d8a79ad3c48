"""The reader of GCIDE, which grew from Webster's dictionary of 1913 and has the rare words that WordNet lacks."""

import gzip
import re
from collections.abc import Iterator, Mapping

from .meaning import DEFINITION, FUNCTION_WORD, Meaning

_ARTICLE = re.compile(r"^([A-Z][a-z]+) \\(.*\n(?:(?: .*)?\n)*)", re.MULTILINE)
_BRACKETS = re.compile(r"\[[^][]*\]")
_NUMBERED = re.compile(r"^   \d+\. (.*\n(?:      \S.*\n)*)", re.MULTILINE)
_FIRST_PARAGRAPH = re.compile(r"(?:   [^\s[].*\n)+")
_LABEL = re.compile(r"\((?:[A-Z][a-z]*\.?[ &,]*)+\)")
_AFTER_THE_SENSE = re.compile(r' ?(?:--|"|\[[A-Z1]|\(a\)|\b(?:See|Cf\.) ).*')
_NOT_A_LEMMA = re.compile(r"\bprop\. n\.|\b(?:imp\.|p\. ?p\.|pl\.|pres\.),? of\b")
_PARTS = {"n": "n", "v": "v", "a": "a", "adv": "r"} | dict.fromkeys(("pron", "prep", "conj"), FUNCTION_WORD)
_SENSES = 2


def gcide(files: Mapping[str, bytes]) -> Iterator[Meaning]:
    """An article is `Word \\Word\\, part. [origin]`, then one indented paragraph or several numbered ones."""
    for packed in files.values():
        for article in _ARTICLE.finditer(gzip.decompress(packed).decode("latin-1")):
            head, body = _head_and_body(article[2])
            if _NOT_A_LEMMA.search(head):
                continue
            label = re.search(r", ([a-z]+)\.", head)
            part = _PARTS.get(label[1], "") if label else ""
            first = _FIRST_PARAGRAPH.match(body)
            for paragraph in _NUMBERED.findall(body)[:_SENSES] or ([first[0]] if first else []):
                gloss = _AFTER_THE_SENSE.sub("", _LABEL.sub("", " ".join(paragraph.split())))
                if "[" not in gloss:  # a coded letter, such as ['e]
                    yield Meaning(article[1].lower(), DEFINITION, gloss=re.sub("[{}]", "", gloss), part=part)


def _head_and_body(article: str) -> tuple[str, str]:
    """The head runs on until its brackets are closed. It is returned without what they hold."""
    head, _, body = article.partition("\n")
    while body and (head.count("[") > head.count("]") or re.match(r" +(?:[(\[\\]|[a-z]+\.)", body)):
        line, _, body = body.partition("\n")
        head += line
    return _BRACKETS.sub("", _BRACKETS.sub("", head)), body
