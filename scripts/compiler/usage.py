"""Share each string's count among its lemmas.

wordfreq counts Spanish *casa* once, for the noun and for *casar*. Here a form's count is its lemma's weight
times the share that its change (*ar* to *a*) takes in other words of that part. *casó* and *casado* then give the
verb's weight, and what the verb cannot explain goes to the noun. Weights and shares are fitted in turns.
"""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

import numpy as np

from .forms import STEM, Forms, change, lemmas_of, split_links

Link = tuple[str, str]
_ROUNDS = 12
_REGULAR = 12  # changes that fewer lemmas take share one estimate
_WELL_COUNTED = 1_000  # uses per billion; a rarer lemma's forms fall below wordfreq's floor
_FLOOR = 10  # uses per billion, below which wordfreq has no count
_TELLING = 0.1
_COMMONEST_NOUN = 10**5.7
_TINY = 1e-6


class Use(NamedTuple):
    """A form as one lemma and part of speech."""

    lemma: str
    part: str
    zipf: float
    lemma_zipf: float  # of all the lemma's forms together
    share: float  # of a lemma's uses, the usual share of a form like this one; 0 for an irregular form
    is_attested: bool = True  # whether the lemma has a counted form that no other lemma could explain


def fit(words: Forms, zipfs: Mapping[str, float], unsure: Set[str]) -> dict[str, list[Use]]:
    """The uses of every form of the lemmas that have a count. An unsure form's count is estimated, not believed."""
    counted = {one for word in zipfs for one in split_links(words[word]) if one[1] != STEM}
    links_in = {text: [one for one in split_links(text) if one in counted] for text in set(words.values())}
    pairs = [(form, one) for form, text in words.items() for one in links_in[text]]
    changes = [(part, *change(lemma, form)) for form, (lemma, part) in pairs]
    seen = Counter(changes)
    regular = np.array([seen[made] >= _REGULAR for made in changes], dtype=bool)
    slot = _numbered([made if seen[made] >= _REGULAR else made[0] for made in changes])
    form, lemma = _numbered([form for form, _ in pairs]), _numbered([one for _, one in pairs])
    count = np.array([10 ** zipfs[form] if form in zipfs else 0.0 for form, _ in pairs])
    nominal = np.array([part in ("noun", "adjective") for _, (_, part) in pairs], dtype=bool)
    sure = np.array([form not in unsure for form, _ in pairs], dtype=bool)

    expected = np.ones(len(pairs))
    share = total = expected
    for _ in range(_ROUNDS if pairs else 0):
        given = count * sure * expected / _sums(form, expected)
        total = _sums(lemma, given) + _TINY
        telling = (total >= _WELL_COUNTED) * sure
        share = (_sums(slot, given / total * telling) + 0.001) / (_sums(slot, telling) + 1)
        shares = _sums(lemma, share * sure) + _TINY
        expected = total / shares * share
        # A lemma could explain any count by growing, so what its other forms alone foretell weighs as much.
        others = shares - share * sure
        foretold = (total - given + _FLOOR) / np.maximum(others, _TINY) * share
        expected = np.where(sure & (others > _TELLING * shares), np.sqrt(expected * foretold), expected)
        expected = np.where(nominal, np.minimum(expected, _COMMONEST_NOUN), expected)
    given = np.where(sure, count * expected / _sums(form, expected), np.minimum(expected, count))

    alone = (text for text in {words[word] for word in zipfs} if len(set(lemmas_of(text))) == 1)
    attested = {one for text in alone for one in links_in[text] if not _is_participle(one, words)}
    uses: dict[str, list[Use]] = {}
    columns = (_as_zipf(given), _as_zipf(total), np.round(share * regular, 4).tolist())
    for (word, one), zipf, lemma_zipf, usual in zip(pairs, *columns, strict=True):
        uses.setdefault(word, []).append(Use(*one, zipf, lemma_zipf, usual, one in attested))
    return uses


def _is_participle(one: Link, words: Forms) -> bool:
    """Its declined forms may be its own, but it is the verb's first."""
    lemma, part = one
    return part == "adjective" and any(of == "verb" and verb != lemma for verb, of in split_links(words.get(lemma, "")))


def _numbered(items: Sequence[object]) -> np.ndarray:
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(item, len(numbers)) for item in items], dtype=np.intp)


def _sums(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    """For each value, the sum over its group."""
    return np.bincount(groups, values).take(groups)


def _as_zipf(counts: np.ndarray) -> list[float]:
    """Rounded, so that the last bit of a sum decides nothing."""
    return list(np.round(np.log10(np.maximum(counts, 1)), 2).tolist())
