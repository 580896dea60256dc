from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.marking.choice import TRUE_FALSE, Options, Unreadable, order_credit, selection_credit

OPTIONS = Options.labelled(["Red, or pink", "A green one", "Blue", "Red"])


@pytest.mark.parametrize("typed", ["c", "C", "c)", "(c)", "c.", "blue", " BLUE. ", "c) Blue", "[c]"])
def test_a_choice_is_named_by_letter_or_text(typed):
    assert OPTIONS.one(typed) == 2


@pytest.mark.parametrize("typed", ["e", "3", "blu", "a b", "a) Blue", "a cat"])
def test_what_names_no_one_choice_is_unreadable(typed):
    with pytest.raises(Unreadable):
        OPTIONS.one(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "c a",
        "ca",
        "C,A",
        "c and a",
        "c -> a",
        "c>a",
        "[c, a]",
        "Blue, Red, or pink",
        "[Blue, Red, or pink]",
        '["Blue", "Red, or pink"]',
        "blue\nred, or pink",
    ],
)
def test_several_are_read_in_the_order_given(typed):
    assert OPTIONS.several(typed) == [2, 0]


def test_a_text_that_is_a_letter_or_number_is_never_taken_for_a_label():
    letters = Options.labelled(["b", "a", "neither"])
    assert (letters.labels, letters.one("a")) == (("1", "2", "3"), 1)
    assert Options.labelled(["3", "1", "-1", "1.5"]).several("1.5, -1, 1") == [3, 2, 1]
    assert Options.labelled(["2", "a"]).labels == ("b", "c")


def test_case_counts_only_where_it_tells_choices_apart():
    options = Options.labelled(["Mb", "MB"])
    assert (options.one("Mb"), options.one("MB")) == (0, 1)
    with pytest.raises(Unreadable):
        options.one("mb")


@pytest.mark.parametrize("typed", ["a a b c", "a b c"])
def test_an_order_needs_each_item_once(typed):
    with pytest.raises(Unreadable):
        OPTIONS.order(typed)


def test_true_and_false_have_their_usual_spellings():
    assert [TRUE_FALSE.one(typed) for typed in ["True", "y", "YES", "1", "f", "no.", "0"]] == [0] * 4 + [
        1
    ] * 3


TEXTS = st.lists(st.text("abc12-(", min_size=1, max_size=3), min_size=2, max_size=8, unique=True)


@given(TEXTS, st.randoms())
def test_labels_and_texts_name_their_own_options(texts, rng):
    options = Options.labelled(texts)
    order = rng.sample(range(len(texts)), len(texts))
    assert options.order(" ".join(options.labels[i] for i in order)) == order
    assert options.order("\n".join(texts[i] for i in order)) == order


def test_picking_everything_earns_nothing_and_a_part_earns_a_part():
    assert selection_credit("abcd", "ab", 4) == 0
    assert selection_credit("a", "ab", 4) == selection_credit("abc", "ab", 4) == Fraction(1, 2)


@given(st.permutations("abcde"))
def test_only_the_right_order_earns_full_credit(order):
    credit = order_credit(order, "abcde")
    assert 0 <= credit <= 1
    assert (credit == 1) == (order == list("abcde"))


def test_one_slip_in_an_order_costs_little():
    assert order_credit("bacde", "abcde") == Fraction(4, 5)
