import json
from dataclasses import replace

import pytest

from grader.course.load import load_course
from grader.quiz.draw import draw_quiz
from grader.quiz.graded import mark_answers
from grader.quiz.handout import public_copy
from grader.quiz.marks import model_answer
from grader.quiz.sheet import Sheet, read_sheet, write_sheet


@pytest.fixture
def handout(animals, write):
    files = {f"quizzes/{name}.yaml": public_copy(animals, name) for name in animals.quizzes}
    return load_course(write("handout", files | {".grader/keep": ""}))


def perfect_sheet(course, student):
    quiz = draw_quiz(course, "exam", student)
    sheet = Sheet().taken_by(student, quiz)
    for asked in quiz:
        sheet = sheet.with_answer(asked, model_answer(asked))
    return sheet


def marked(course, student, sheet):
    text = sheet if isinstance(sheet, str) else write_sheet(sheet).decode()
    result = mark_answers(course, course.by_id["quiz/exam"], student, text, "quiz-exam.yaml")
    assert sum(check.max_score for check in result.checks) == result.max_score == 9
    assert not any("SECRET" in check.label + check.message for check in result.checks)
    return {check.question: check for check in result.checks}


def not_passed(checks):
    return {name: check.verdict for name, check in checks.items() if check.verdict != "passed"}


def test_a_practice_quiz_is_the_same_in_a_handout(animals, handout):
    for seed in range(20):
        pairs = zip(draw_quiz(animals, "warm-up", seed), draw_quiz(handout, "warm-up", seed), strict=True)
        assert all((a.question, a.options) == (b.question, b.options) for a, b in pairs)


def test_a_graded_handout_asks_the_same_and_holds_no_key(animals, handout):
    text = public_copy(animals, "exam").decode()
    for secret in ("SECRET", "ln(p)", "0.5", "0.75", "answer: false", "sums"):
        assert secret not in text
    for student in map(str, range(20)):
        full, public = draw_quiz(animals, "exam", student), draw_quiz(handout, "exam", student)
        assert [(a.stamp, a.options) for a in full] == [(a.stamp, a.options) for a in public]
        assert full[4].question.answer not in text


def test_a_graded_handout_is_the_same_whatever_the_keys_and_their_order(quiz_course):
    def copy(items):
        return public_copy(
            quiz_course(f"""
                graded: true
                questions:
                - {{id: a, type: ordering, prompt: x, answer: {items}}}
                - {{id: b, type: choice, prompt: x, choices: {items}, answer: {items[0]}}}
                - {{id: c, type: multiple, prompt: x, choices: {items}, answer: {items[:2]}}}
            """),
            "q",
        )

    assert copy(["x", "y", "z"]) == copy(["z", "x", "y"])


def test_a_quiz_taken_in_the_handout_is_marked_by_the_course(animals, handout, cli):
    quiz = draw_quiz(animals, "exam", "ada")
    lines = [", ".join(model_answer(asked).splitlines()) for asked in quiz]
    lines[0] = quiz[0].options.labels[quiz[0].options.texts.index("Shark")]
    typed = "\n".join(["Ada", "?!", *lines[:4], "((", *lines[4:]])
    (handout.root / "deeper").mkdir()
    shown = cli("quiz", "exam", cwd=handout.root / "deeper", input=typed).stdout
    assert shown.count("Try again") == 2
    assert not any(word in shown for word in ("Right", "Not right", "Score"))
    checks = marked(animals, "ada", (handout.root / "quiz-exam.yaml").read_text("utf-8"))
    assert not_passed(checks) == {"pick": "wrong"}
    assert "Whale" in checks["pick"].evidence
    assert "Whale" not in checks["pick"].message


def test_answers_are_added_to_those_saved_and_the_id_is_remembered(handout, cli):
    file = handout.root / "given.yaml"
    file.write_text("truth: no\npick: whale", "utf-8")
    assert "--student" in cli("quiz", "exam", "--answers", file, cwd=handout.root, code=2).stderr
    cli("quiz", "exam", "--answers", file, "--student", "ada", cwd=handout.root)
    file.write_text("truth: perhaps\nlist: [1, 2]", "utf-8")
    result = json.loads(cli("quiz", "exam", "--answers", file, "--json", cwd=handout.root).stdout)
    assert [q["verdict"] for q in result["questions"][:3]] == ["needs_review", "invalid", "missing"]
    sheet = read_sheet((handout.root / "quiz-exam.yaml").read_bytes(), "")
    assert (sheet.student, sheet.answers) == ("ada", {"truth": "False", "pick": "Whale", "list": "[1, 2]"})


def test_a_classmates_file_waits_for_review_where_the_variant_differs(animals):
    sheet = perfect_sheet(animals, "ada")
    own = marked(animals, "ADA", sheet)
    assert not_passed(own) == {}
    for copy in (sheet, replace(sheet, student="bob")):
        checks = marked(animals, "bob", copy)
        assert not_passed(checks) == {"fresh": "needs_review"}
        assert checks["fresh"].score == 0
        assert checks["fresh"].answer != own["fresh"].answer
    forged = replace(sheet, student="bob", stamps=perfect_sheet(animals, "bob").stamps)
    assert not_passed(marked(animals, "bob", forged)) == {"fresh": "wrong"}


def test_a_changed_prompt_waits_and_a_corrected_key_is_applied(animals):
    sheet = perfect_sheet(animals, "ada")
    path = animals.root / "quizzes/exam.yaml"
    path.write_text(path.read_text("utf-8").replace("1 even", "1 odd").replace("1.5]", "2]"), "utf-8")
    checks = marked(load_course(animals.root), "ada", sheet)
    assert not_passed(checks) == {"truth": "needs_review", "list": "wrong"}


def test_a_hand_written_file_is_marked_only_where_its_meaning_is_sure(animals):
    checks = marked(animals, "ada", "pick: a\ntruth: f\nfresh: 12\nlist: 0.5 1.5\nformula: ((")
    assert not_passed(checks) == {
        **dict.fromkeys(["pick", "fresh", "formula"], "needs_review"),
        **dict.fromkeys(["several", "order", "why"], "missing"),
    }


@pytest.mark.parametrize("text", ['pick: "Whale', "_format: 2"])
def test_an_unreadable_file_is_never_a_zero(animals, text):
    checks = marked(animals, "ada", text).values()
    assert all(check.verdict == "needs_review" and "quiz-exam.yaml:1" in check.message for check in checks)


def test_a_broken_key_is_the_graders_fault(animals):
    sheet = perfect_sheet(animals, "ada")
    (animals.root / "reference/sums.py").write_text("SECRET", "utf-8")
    assert not_passed(marked(load_course(animals.root), "ada", sheet)) == {"": "grader_fault"}


def test_an_answer_under_a_mistyped_id_is_named_and_not_lost(animals):
    check = marked(animals, "ada", "truht: no")["truth"]
    assert check.verdict == "needs_review"
    assert "truht" in check.message
