"""From explained forms to a pack's words: which lemma is likeliest, how hard it is, and what a verdict should note."""

from functools import cache
from math import inf, log10

from lexicon._model.words import LEVELS, Analysis, Word

from . import commonness, labels, offensive, usage
from .forms import STEM, Forms, lemmas_of, split_links
from .recipe import Recipe
from .usage import Use

_EASY, _MEDIUM, _HARD = LEVELS
_KNOWN_LEMMA = 2.6  # most adults know a lemma whose forms are together this common
_USED_INFINITIVE = 1.5
_USUAL_SHARE = 0.03  # a form of this kind, such as a plural, is as easy as its lemma however seldom it is counted
_EASY_FORM = 2.3
_USED_FORM = 1.0
_RARE = 2.0
_EVERYDAY = 2.5
# What speaks for a lemma beside its estimated use, on the Zipf scale.
_HINTED = 0.5
_IN_GLOSSARY = 0.5
_UNATTESTED = 0.8
_LEAST_CHANCE = 1.0  # no estimate is believed to fall further below the likeliest one
_HINT_REACH = 2.0  # a lemmatiser is not believed of a lemma that falls further still
_NAME_GAP = 1.0


class Rater:
    def __init__(self, recipe: Recipe, forms: Forms) -> None:
        settings = recipe.settings.get("commonness", {})
        self._forms = forms
        self._counts = commonness.rate(recipe, forms)
        self._uses = usage.fit(forms, self._counts.counted, self._counts.unmarked)
        self._hints = recipe.union(recipe.settings.get("hints", ()))
        glossary = [entry[:2] for entry in labels.read_headwords(recipe.folder / labels.GLOSSARY_FILE)]
        self._glossary = {one: at for at, one in reversed(list(enumerate(glossary)))}
        self._family = set(labels.read_labels(recipe.folder / labels.FAMILY_FILE))
        self._familiar = {*recipe.union(settings.get("familiar", ())), *self._family}
        self._names = self._better_known_as_names(recipe)
        self._marks = offensive.Marks(labels.read_labels(recipe.folder / labels.OFFENSIVE_FILE))
        self._analysis = cache(lambda lemma, part, level: Analysis(lemma, part or None, level))

    def _better_known_as_names(self, recipe: Recipe) -> set[str]:
        zipfs = self._counts.counted
        cut = {word for word in self._counts.named if recipe.zipfs[word.casefold()] - zipfs[word] >= _NAME_GAP}
        return (cut | set(labels.overcounted_names(recipe.folder))) - {lemma for lemma, _ in self._glossary}

    def word(self, form: str) -> Word:
        links = self._forms[form]
        uses = self._ranked(form, links)
        analyses = tuple([self._analysis(use.lemma, use.part, self._level(form, use)) for use in uses])
        zipf = self._counts.zipf(form, links)
        if form in self._counts.unmarked:
            rare = not any(use.zipf >= _EVERYDAY or self._is_usual_form(form, use) for use in uses)
        else:
            rare = zipf < _RARE and all(analysis.level == _HARD for analysis in analyses)
        return Word(form, zipf, self._is_offensive(form, links, analyses), analyses, rare, form in self._names)

    def lemma_zipf(self, form: str) -> float:
        return max((use.lemma_zipf for use in self._uses.get(form, ()) if use.lemma == form), default=0)

    def _ranked(self, form: str, links: str) -> list[Use]:
        fitted = {use[:2]: use for use in self._uses.get(form, ())}
        found = [one for one in split_links(links) if one[1] != STEM] or [(form, "")]
        found = [one for one in found if one[1]] or found
        uses = [fitted.get(one) or Use(*one, 0, 0, 0) for one in found]
        if len(uses) == 1:
            return uses
        by_lemma: dict[str, list[Use]] = {}
        for use in uses:
            by_lemma.setdefault(use.lemma, []).append(use)
        ranked = self._ranked_lemmas(form, by_lemma)
        return [use for lemma in ranked for use in sorted(by_lemma[lemma], key=self._unlikeliness_of_part)]

    def _ranked_lemmas(self, form: str, uses: dict[str, list[Use]]) -> list[str]:
        zipfs = {lemma: round(log10(sum(10**use.zipf for use in own)), 2) for lemma, own in uses.items()}
        hinted, most = lemmas_of(self._hints.get(form, "")), max(zipfs.values())

        def unlikeliness(lemma: str) -> tuple[float, bool, float, float]:
            own, zipf = uses[lemma], zipfs[lemma]
            is_known = any(use[:2] in self._glossary for use in own)
            is_hinted = lemma in hinted and (is_known or zipf >= most - _HINT_REACH)
            score = max(zipf, most - _LEAST_CHANCE) + _HINTED * is_hinted + _IN_GLOSSARY * is_known
            score -= _UNATTESTED * (not is_known and not any(use.is_attested for use in own))
            return -round(score, 1), not is_known, -zipf, -max(use.lemma_zipf for use in own)

        return sorted(uses, key=unlikeliness)

    def _unlikeliness_of_part(self, use: Use) -> tuple[float, bool, float, bool]:
        """Counts cannot tell the noun *milk* from the verb, or *coffee* from the colour, but the glossary can."""
        return self._glossary.get(use[:2], inf), use.part == "other", -use.zipf, use.part != "noun"

    def _is_usual_form(self, form: str, use: Use) -> bool:
        is_known = use[:2] in self._glossary or use.lemma in self._familiar
        return is_known and (use.lemma == form or use.share >= _USUAL_SHARE)

    def _is_common(self, use: Use) -> bool:
        """An obscure verb may have a common word among its forms, as *ojalar* has, but not a common infinitive."""
        is_used = use.part != "verb" or self._counts.counted.get(use.lemma, 0) >= _USED_INFINITIVE
        return is_used and use.lemma_zipf >= _KNOWN_LEMMA

    def _level(self, form: str, use: Use) -> str:
        if use[:2] in self._glossary:
            level = _EASY
        elif use.lemma in self._names:
            return _HARD
        elif self._is_common(use) or use.lemma in self._familiar:
            level = _MEDIUM
        else:
            return _HARD
        if form == use.lemma or use.zipf >= _EASY_FORM or use.share >= _USUAL_SHARE or form in self._family:
            return level
        is_uncounted_noun = use.part == "noun" and not use.lemma_zipf
        return _MEDIUM if use.zipf >= _USED_FORM or is_uncounted_noun else _HARD

    def _is_offensive(self, form: str, links: str, analyses: tuple[Analysis, ...]) -> bool:
        """Family mode refuses the word, so a child's lemma that comes first outweighs a foul one."""
        first = analyses[0]
        return self._marks.marks(form, first.lemma if first[:2] in self._glossary else links)
