"""Give each form its lemmas and parts of speech, from sources that each know a little.

A dictionary says that *poder* is a noun and a verb, and Hunspell that *poderes* comes from it. Which part is the form?
The one whose other lemmas take the same change: nouns add *es*, and verbs do not.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from sys import intern

from lexicon._model.letters import fold

from .forms import STEM, Forms, change, link, split_links

Link = tuple[str, str]
_REGULAR = 12  # a change that so many lemmas of one part take is regular for that part
_ODDS = 8  # but not for a part that takes it this much less often than another does
_UNINFLECTED = ("adverb", "other")


class Explainer:
    """`otherwise` has the parts of lemmas that the sources do not tag, and `by_looks` guesses those of the rest."""

    def __init__(
        self,
        forms: Forms,
        sources: Sequence[Forms],
        otherwise: Forms,
        by_looks: Callable[[str], tuple[str, ...]],
        infinitives: str = "",
    ) -> None:
        self._is_infinitive = re.compile(infinitives).search
        self._otherwise, self._by_looks = otherwise, by_looks
        self._links = {form: _merged(form, links, sources) for form, links in forms.items()}
        self._parts: dict[str, set[str]] = {}
        self._inflecting: set[str] = set()
        for links in set(self._links.values()):
            for lemma, part in split_links(links):
                if part and part != STEM:
                    self._parts.setdefault(lemma, set()).add(part)
        self._changes: Counter[tuple[str, str, str]] = Counter()
        for form, links in self._links.items():
            self._learn(form, links)
        self._lemmas = Counter(part for lemma in self._inflecting for part in self._parts.get(lemma, ()))

    def _learn(self, form: str, links: str) -> None:
        for lemma, part in split_links(links):
            if lemma != form and part != STEM:
                self._inflecting.add(lemma)
                if not part and len(parts := self._parts.get(lemma, set())) == 1:
                    (part,) = parts
                self._changes[(part, *change(lemma, form))] += 1

    def explained(self, hints: Forms, endings: Callable[[str], Iterable[str]]) -> Forms:
        """`hints` are a lemmatiser's links, and `endings` gives the lemmas that a form may have by its looks."""
        return {form: self._explain(form, hints.get(form, ""), endings) for form in self._links}

    def _explain(self, form: str, hint: str, endings: Callable[[str], Iterable[str]]) -> str:
        links = self._links[form]
        found = split_links(links)
        if len(found) == 1 and found[0][1] not in ("", STEM) and found[0][0] != form:
            return intern(" ".join(link(*one) for one in self._resolved(*found[0])))
        sure = {one for lemma, part in found if part not in ("", STEM) for one in self._resolved(lemma, part)}
        tagged = {lemma for lemma, _ in sure}
        for lemma, part in found:
            if not part and lemma != form and lemma not in tagged:
                through = self._through(lemma, form)
                sure.update(one for one in through if not tagged or self._is_regular(*one, form))
        for lemma in hint.split():
            if self._believes(lemma, form, sure):
                sure = {one for one in sure if one[1]} | set(self._through(lemma, form))
        if not sure and form not in self._inflecting:
            lemma = next((lemma for lemma in endings(form) if lemma in self._links and lemma != form), "")
            sure.update(self._through(lemma, form) if lemma else ())
        if form not in tagged and (not sure or (form in self._inflecting and not self._is_a_mere_form(form))):
            parts = self._parts_of(form) or ([] if sure else [""])
            sure.update((form, part) for part in parts)
        if form not in self._inflecting:  # a source may list *yeux* or *mice* as an entry
            sure -= {(form, part) for lemma, part in sure if lemma != form and not self._is_regular(lemma, part, form)}
        sure = {one for one in sure if one[1] != "verb" or self._is_infinitive(one[0])} or sure
        sure = {one for one in sure if one[0] in self._links} or sure
        return intern(" ".join(sorted(link(*one) for one in (*sure, *(one for one in found if one[1] == STEM)))))

    def _believes(self, lemma: str, form: str, sure: set[Link]) -> bool:
        """A lemmatiser errs, and it takes *frau* for *Frau* and a word for its synonym: it may only fill a gap."""
        if lemma == form or lemma not in self._links or lemma.islower() != form.islower():
            return False
        parts, tagged = self._parts_of(lemma), {known for known, part in sure if part}
        is_regular = any(self._is_regular(lemma, part, form) for part in parts)
        if tagged:
            return is_regular and tagged == {form} and form not in self._inflecting
        is_longer = len(form) > len(lemma) and (fold(form.lower()) or "").startswith(fold(lemma.lower()[:-1]) or "")
        return is_regular or is_longer or "verb" in parts or "adjective" in parts

    def _resolved(self, lemma: str, part: str) -> list[Link]:
        """A supposed verb that is only a form of another gives way to it."""
        if part != "verb":
            return [(lemma, part)]
        verbs = [one for one in split_links(self._links.get(lemma, "")) if one[1] == part]
        return verbs if verbs and (lemma, part) not in verbs else [(lemma, part)]

    def _parts_of(self, lemma: str) -> list[str]:
        listed = (part for _, part in split_links(self._otherwise.get(lemma, "")) if part)
        return sorted(self._parts.get(lemma) or list(listed) or self._by_looks(lemma))

    def _is_regular(self, lemma: str, part: str, form: str) -> bool:
        return self._changes[(part, *change(lemma, form))] >= _REGULAR

    def _is_a_mere_form(self, word: str) -> bool:
        """Hunspell files make a stem of any irregular form that takes an ending."""
        if word in self._parts or ":" in self._otherwise.get(word, ""):
            return False
        links = split_links(self._links.get(word, ""))
        return any(lemma != word and part not in ("", STEM) for lemma, part in links)

    def _through(self, lemma: str, form: str) -> list[Link]:
        """The form as one of this lemma, in each part that is likely."""
        if self._is_a_mere_form(lemma):
            return [one for one in split_links(self._links[lemma]) if one[1] not in ("", STEM)]
        parts = self._parts_of(lemma) or [""]
        if len(parts) > 1:
            made = change(lemma, form)
            counts = {part: self._changes[(part, *made)] for part in parts}
            if max(counts.values()) >= _REGULAR:
                shares = {part: count / (self._lemmas[part] + 1) for part, count in counts.items() if count >= _REGULAR}
                parts = [part for part, share in shares.items() if share * _ODDS >= max(shares.values())]
            else:  # verbs have the most irregular forms
                parts = ["verb"] if "verb" in parts else [part for part in parts if part not in _UNINFLECTED] or parts
        return [(lemma, part) for part in parts]


def _merged(form: str, links: str, sources: Sequence[Forms]) -> str:
    more = [found for source in sources if (found := source.get(form)) and found != links]
    return intern(" ".join(sorted({one for text in (links, *more) for one in text.split()}))) if more else links
