"""Mends typos towards a rubric's own words, without turning a word into its opposite."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from grader.marking.text.english import stem


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        known = sorted(set(words))
        self.stems = {stem(word) for word in known}
        # Opposites mostly differ at the front (un-, in-, over-, de-), where typos are rare.
        self.by_initial: dict[str, dict[str, str]] = defaultdict(dict)
        for word in filter(str.isalpha, known):
            self.by_initial[word[0]][word] = word
            for form in _inflections(word) if len(word) > 5 else ():
                self.by_initial[word[0]].setdefault(form, form if stem(form) == stem(word) else word)

    def mend(self, word: str) -> str:
        """The known word that this is a slip for, or the word itself when there is none or several."""
        if len(word) < 3 or word[0] not in self.by_initial or stem(word) in self.stems:
            return word
        forms = self.by_initial[word[0]]
        near = process.extract(word, forms.keys(), scorer=OSA.distance, score_cutoff=2, limit=None)
        slips = [(edits, Indel.distance(word, form), form) for form, edits, _ in near if _slip(word, form)]
        best = sorted(forms[slip[2]] for slip in slips if slip[:2] == min(slips)[:2])
        return best[0] if len({stem(form) for form in best}) == 1 else word


def _inflections(word: str) -> list[str]:
    if word.endswith("y"):
        return [word[:-1] + "ies", word[:-1] + "ied", word + "ing"]
    return [word + "s", word.removesuffix("e") + "ed", word.removesuffix("e") + "ing"]


def _slip(typed: str, word: str) -> bool:
    if OSA.distance(typed, word) == 2:
        # Two changed letters make another word: "maximise" and "minimise", "hyper-" and "hypo-".
        return len(word) >= 8 and typed[:2] == word[:2] and Indel.distance(typed, word) <= 2
    # Short words lie close together ("most", "mast", "moist"), so no letter of theirs may be a stranger.
    return len(word) >= 6 or set(typed) == set(word) or (len(word) == 5 and len(typed) != 5)
