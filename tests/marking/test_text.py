"""The short-answer marker, on small rubrics from other subjects."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.course.rubric import Rubric
from grader.course.yamlfile import read_yaml
from grader.errors import UserError
from grader.marking.text import mark_text, rubric_problems
from grader.marking.text.spelling import Speller
from grader.results import Verdict

PASSED, WRONG, REVIEW = Verdict.PASSED, Verdict.WRONG, Verdict.NEEDS_REVIEW


def rubric(text):
    return read_yaml(text.encode(), Rubric, "r.yaml").value


def saying(phrasing):
    return rubric(f"answer: x\nideas:\n- idea: it\n  says: |\n    {phrasing}\n")


PLANTS = """
answer: They absorb carbon dioxide and release oxygen.
words:
  absorb: absorb, consume, take in
  release: release, emit, produce
  carbon: carbon dioxide, co2
given: plant, leaf, gas, photosynthesis, exchange
ideas:
  - idea: carbon dioxide goes in
    says: $absorb $carbon
    weight: 2
    wrong:
      - {says: $release $carbon, feedback: That is respiration.}
  - idea: oxygen comes out
    says: $release oxygen|o2
wrong:
  - {says: nitrogen, feedback: Nitrogen plays no part.}
  - {says: green, feedback: Name the gases., harmless: true}
"""


@pytest.mark.parametrize(
    ("typed", "verdict", "credit"),
    [
        ("Plants take in CO2 and emit oxygen.", PASSED, 1),
        ("oxygen is released, carbon dioxide is absorbed", PASSED, 1),
        ("consumng carbon dioxde, producing oxygne", PASSED, 1),
        ("They are green, absorb CO2 and release O2", PASSED, 1),
        ("They absorb CO2 and release oxygen rather than nitrogen", PASSED, 1),
        ("They not only absorb CO2 but release oxygen", PASSED, 1),
        ("They absorb carbon dioxide.", WRONG, Fraction(2, 3)),
        ("They release oxygen and emit CO2", WRONG, Fraction(1, 3)),
        ("nitrogen", WRONG, 0),
        ("They are green", WRONG, 0),
        ("I don't know", WRONG, 0),
        ("A leaf exchanges gas in photosynthesis", WRONG, 0),
        ("They absorb CO2 and breathe out what we breathe in", REVIEW, Fraction(2, 3)),
        ("Chloroplasts fix atmospheric carbon, splitting water", REVIEW, 0),
        ("They absorb CO2, release CO2 and release oxygen", REVIEW, Fraction(1, 3)),
        (" \n", Verdict.MISSING, 0),
    ],
)
def test_decides_only_when_sure(typed, verdict, credit):
    mark = mark_text(typed, rubric(PLANTS))
    assert (mark.verdict, mark.credit) == (verdict, credit)


@pytest.mark.parametrize(
    "typed",
    [
        "They don't release oxygen",
        "They never release oxygen",
        "They make sugar instead of releasing oxygen",
        "They grow without releasing oxygen",
        "Releasing oxygen is not the point",
        "That they release oxygen is a myth",
        "They release oxygen. They do not release oxygen.",
        "They fail to release oxygen",
        "It stops the release of oxygen",
        "Some say they release oxygen, but that is wrong",
        "The prevention of releasing oxygen",
        "They release oxygen or methane",
        "Maybe they release oxygen, or perhaps it is something to do with roots",
        "sunlight root release oxygen water sugar",
        "oxygen releases them",
    ],
)
def test_the_right_words_are_not_enough(typed):
    assert mark_text(typed, saying("release oxygen")).verdict is REVIEW


@pytest.mark.parametrize(
    ("phrasing", "matching", "other"),
    [
        ("no entry is negative", "None of the entries are negative", "entries can be negative"),
        (">= 0", "all are at least zero", "all are <= 0"),
        ("at least 0", "≥ 0", "at most 0"),
        ("sum(p)=1", "∑ p = 1.0", "sum(p) = 10"),
        ("0/0", "it gives 0 / 0", "it gives 1/0"),
        ("pressure is higher", "a higher pressure", "a higher volume"),
        ("most likely outcome", "the outcome that is most likely", "the most unlikely outcome"),
        ("cats chase mice", "the cat chased mice", "mice chase cats"),
        ("heat ~ rises", "heat nearly always rises", "heat falls, and cold rises"),
        ("heat ... rises", "heat is light, so it rises", "Heat falls. Cold rises."),
        ("heat & rises", "It rises. That is heat.", "heat"),
        ('"positive"', "positive", "position"),
        ("[acid]", "The acid, since it reacts", "acid rain"),
        ("(boil, turn into steam) water", "boiling water", "steam water"),
    ],
)
def test_phrasings(phrasing, matching, other):
    assert mark_text(matching, saying(phrasing)).verdict is PASSED
    assert mark_text(other, saying(phrasing)).verdict is not PASSED


def test_a_gap_never_skips_a_word_that_turns_the_statement():
    guarded = rubric("answer: x\nnever_skip: wood\nideas: [{idea: it, says: iron ... sinks}]")
    assert mark_text("iron is dense, so it sinks", guarded).verdict is PASSED
    assert mark_text("wood on iron sinks", guarded).verdict is REVIEW
    assert mark_text("iron floats while wood sinks", guarded).verdict is REVIEW


def test_one_idea_may_be_enough_or_worth_nothing_alone():
    assert mark_text("They release oxygen", rubric(PLANTS + "need: any")).credit == 1
    mark = mark_text("They release oxygen", rubric(PLANTS + "partial: false"))
    assert (mark.verdict, mark.credit) == (WRONG, 0)


def test_feedback_names_the_wrong_idea_and_what_is_missing():
    message = mark_text("They release oxygen and emit CO2", rubric(PLANTS)).message
    assert message == "That is respiration. Missing: carbon dioxide goes in."


@pytest.mark.parametrize(
    ("known", "typed"),
    [
        ("underflow", "overflow"),
        ("max", "min"),
        ("maximizes", "minimizes"),
        ("likely", "unlikely"),
        ("unstable", "stable"),
        ("increase", "decrease"),
        ("hypothermia", "hyperthermia"),
        ("most", "must"),
    ],
)
def test_another_word_is_not_a_typo(known, typed):
    assert Speller([known]).mend(typed) == typed


def test_without_ideas_a_person_marks():
    bare = rubric("answer: Because of the tides.")
    assert mark_text("Because of the moon.", bare).verdict is REVIEW
    assert rubric_problems(bare) == []


def test_samples_that_are_marked_otherwise_are_reported():
    samples = "samples: {right: [They breathe], partly: [They emit oxygen], wrong: [They absorb CO2]}"
    first, second = rubric_problems(rubric(PLANTS + samples))
    assert '"They breathe" is right, but is marked undecided' in first
    assert '"They absorb CO2" is wrong, but is marked partly right' in second


@pytest.mark.parametrize(
    ("phrasing", "problem"),
    [
        ("$absorb it", 'no list of words "absorb"'),
        ("(a, b", "in pairs"),
        ('"a', "in pairs"),
        ("(a]", "in pairs"),
    ],
)
def test_a_broken_phrasing_is_refused_with_its_place(phrasing, problem):
    with pytest.raises(UserError, match=rf"r\.yaml:\d: .*{problem}"):
        saying(phrasing)


def test_an_overlong_answer_is_left_to_a_person():
    mark = mark_text("They absorb CO2 and release oxygen. " * 100_000, rubric(PLANTS))
    assert (mark.verdict, mark.credit) == (REVIEW, 0)


WORDS = st.sampled_from(
    ["not", "absorb", "co2", "release", "oxygen", "or", ",", "is", "green", "zebra", "of"]
)


@given(st.text() | st.lists(WORDS).map(" ".join))
def test_credit_agrees_with_the_verdict(typed):
    mark = mark_text(typed, rubric(PLANTS))
    assert 0 <= mark.credit <= 1
    assert (mark.credit == 1) == (mark.verdict is PASSED)


PIECES = ["(", ")", "[", "]", "|", "~", "...", "&", ",", '"', "not", "heat", "is", "$", " ", " "]


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_a_phrasing_is_refused_on_loading_or_can_be_used(phrasing):
    try:
        loaded = saying(phrasing)
    except UserError:
        return
    assert mark_text("zebra", loaded).verdict is REVIEW


def test_an_exact_rubric_takes_only_its_own_text():
    exact = rubric("{answer: el lo, exact: true}")
    assert [mark_text(typed, exact).verdict for typed in (" el  lo", "El lo", "ell o")] == [
        PASSED,
        WRONG,
        WRONG,
    ]
