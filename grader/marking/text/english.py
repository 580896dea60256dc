"""What the marker knows of English and of typed symbols, whatever the subject."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


BE = _set("is are was were be been being am")
BEFORE_BE = _set("that which must should will has have")
GLUE = BE | _set("a an the of to up do does did that its their has have had having")
"""A phrasing that holds one of these matches without it too."""

SENTENCE_ENDS = _set(". ;")
CLAUSE_ENDS = SENTENCE_ENDS | _set(
    ", but because since so while whereas although though however therefore thus hence yet unless"
)
NEGATION_ENDS = CLAUSE_ENDS | _set("and which when if then by")
NOT = _set("not no never none nothing neither nor nobody")
NEGATIONS = dict.fromkeys(NOT, 8) | {"instead": 4, "without": 2, "non": 1}
"""How many words each one reaches over, light ones aside."""

DISMISSED = _set("required needed necessary matter true relevant important reason point issue case why")
"""After a negation, these take back what came before it: "adding to 1 is not required"."""
DOUBTS = _set(
    "myth false opposite minus irrelevant optional unnecessary misconception supposedly nonsense untrue"
)
THWARTS = _set("avoid avoids prevent prevents stop stops block blocks lack lacks inhibit inhibits")
HEDGES = _set("maybe perhaps possibly either might unsure guess")

LIGHT = (
    GLUE
    | NEGATION_ENDS
    | HEDGES
    | _set(
        """
        i me my em we doing seems upto alot thinks us our you your he she it they them this these those
        there here itself themselves what who whose where how why in on at as for from with into onto out
        over across about per within among via through than or also too both all each every any some other
        such own one ones thing things can could may must shall should will would need needs needed got get
        gets getting gotten go goes going just simply basically really actually exactly essentially
        literally very quite pretty much way far lot lots even still always already now together overall
        well ok okay yes yeah um uh hmm like kind sort think believe remember recall probably please sorry
        thanks lol answer reason means meaning called ie eg etc aka namely respectively make makes making
        made give gives giving gave given take takes taking use uses using used end ends become becomes
        became come comes says said say let know
        """
    )
)
"""These carry no meaning of their own, so any number may stand between a phrasing's words."""

_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"[’‘`´]": "'",
        r"[−–]": "-",
        r"(?s)^ ?\(?[1a][.)] (.*)\s\(?[2b][.)] ": r"\1 ; ",
        r"\b(i\.e|e\.g|a\.k\.a|vs|etc)\b\.?": lambda found: found[1].replace(".", ""),
        r"\b(can'?t|cannot)\b": "can not",
        r"\bwon'?t\b": "will not",
        r"\b(do|does|did|is|are|was|were|has|have|could|should|would|must|need)n'?t\b": r"\1 not",
        r"\b(it|that|there|what)'s\b": r"\1 is",
        r"'(s|re|ve|ll|d|m)\b": "",
        r"\bnot (only|just|merely)\b|\bno (matter|doubt)\b|\bnothing (but|more than)\b": "also",
        r"\b(idk|dunno|no (idea|clue))\b": "not know",
        r"\bnot (sure|certain) (but|if|whether|which)\b": r"unsure \2",
        r"(?<=\s)instead\b(?! of)|^instead(?=,| (?!of))": "",
        r"\b(rather than|instead of|as opposed to|unlike|except|apart from|differ(s|ent) from)\b": "instead",
        r"\byes ?(/|-|or|-or-) ?no\b": "binary",
        r"\b(?:not|never) ((?:\w+ ){1,3})anything (other than|but|except)\b": r"\1",
        r"\b(not because|hardly|rarely|seldom|(fail(s|ed)?|unable) to)\b": "not",
        r"\bbut (that|this) is (wrong|incorrect|not true)\b": "but untrue",
        r"\bw/o\b": "without",
        r"\bnon-?(?=[a-z]{3})(?!sense|etheless)": "non ",
        r"\b(bc|b/c|cuz|coz|cos(?= [a-z]{2}))\b": "because",
        r"\bso (?=(small|tiny|large|big|low|high|close|much|many|far|negative)\b)": "very ",
        r"\b(each|every|which|the|that|this) one\b": r"\1 thing",
        r"(-+|=)>|[→⇒]": " to ",
        r"\b(greater|more|bigger|larger|higher) (than )?or equal( to)?\b|\bat least\b|[≥⩾]|\\geq?\b": " >= ",
        r"\b(less|smaller|lower) (than )?or equal( to)?\b|\bat most\b|[≤⩽]|\\leq?\b": " <= ",
        r"!=|≠": " not = ",
        r"==|≈": " = ",
        r"[∑σ]": " sum ",
        r">>+": ">",
        r"[∏π](?= ?[_(a-z])|\\prod": " product ",
        r"[×·]": " * ",
        "∞": " infinity ",
        "&": " and ",
        r"(?<=\d) ?, ?(?=-?\d)": " ",
        r"(?<=\d)\.0+\b": "",
        r"(?<!\S)\(([^()]*[a-z]{3}[^()]*)\)": r", \1 ,",
        r" - |—|--|:": " , ",
        r"[!?\n]|(?<=[a-z])\.(?=\s|$)": " . ",
        r"(?<=[a-z])\.(?=[a-z])": " ",
    }.items()
]
_WORD = re.compile(r"(?:(?<![\w)])-)?\d*\.?\d+|[^\W\d_]+|[<>]=?|[=/*+%^|.,;]")
NUMBERS = {
    word: str(number)
    for number, word in enumerate("zero one two three four five six seven eight nine ten".split())  # noqa: SIM905
}


def split(text: str) -> list[str]:
    """Words, numbers, symbols and stops, with one spelling for those that have several."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = re.sub(r"[^\S\n]+", " ", text)
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)  # type: ignore[call-overload]
    return _WORD.findall(text)


def exact(word: str) -> str:
    """The key of this very form of a word."""
    return f"'{word}"


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """The key that all forms of a word share."""
    if word in NOT:
        return "not"
    if word in ("like", "probably"):  # which the stemmer takes for "likely" and "probability"
        return exact(word)
    american = re.sub(r"(?<=\w{3})is(?=(e[sd]?|ing|ation)$)", "iz", NUMBERS.get(word, word))
    return str(snowballstemmer.stemmer("english").stemWord(american))
