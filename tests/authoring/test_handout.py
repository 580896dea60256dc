import json
import shutil

from courses import COURSE, REFERENCE, right_but

SAMPLE_VARIANCE = right_but("def variance(xs): return sum((x - mean(xs)) ** 2 for x in xs) / (len(xs) - 1)")


def test_a_handout_names_mistakes_without_the_course(cli, write):
    course = write("course", COURSE)
    cli("--course", course, "handout", "work")
    shutil.rmtree(course)
    work = write("work", {"stats.py": SAMPLE_VARIANCE})
    told = cli("check", cwd=work, code=1).stdout
    assert "This divides by n - 1." in told and "Only the visible checks were run" in told
    write("work", {"stats.py": REFERENCE})
    assert json.loads(cli("check", "--json", cwd=work).stdout)["visible_only"]
    assert (
        "is a handout" in cli("grade", write("class", {"ada/stats.py": REFERENCE}), cwd=work, code=2).stderr
    )


def test_a_corrected_handout_is_laid_over_work(cli, write):
    course = write("course", COURSE)
    cli("--course", course, "handout", "work", "--only", "stats/mean")
    work = write("work", {"stats.py": REFERENCE})
    before = (work / "stats.py").read_bytes()
    spec = course / "exercises" / "stats" / "mean.yaml"
    spec.write_text(spec.read_text().replace("Average the values", "Return the mean"))
    cli("--course", course, "handout", "correction", "--no-starters")
    shutil.copytree(write("correction", {}), work, dirs_exist_ok=True)
    assert "Return the mean" in cli("show", "mean", cwd=work).stdout
    assert "3 of 3 passed" in cli("check", cwd=work).stdout
    assert (work / "stats.py").read_bytes() == before
