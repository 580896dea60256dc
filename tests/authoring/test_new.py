import json
from pathlib import Path

import jsonschema
import pytest
import yaml

ROOT = Path(__file__).parents[2]


def test_everything_scaffolded_passes_verify_and_nothing_is_overwritten(cli, tmp_path):
    cli("new", "course", "Mon cours d'été")
    course = tmp_path / "Mon cours d'été"
    for arguments in (["exercise", "basics/initials"], ["exercise", "string/sum"], ["quiz", "week-1"]):
        cli("new", *arguments, cwd=course)
        assert "already" in cli("new", *arguments, cwd=course, code=2).stderr
    proof = json.loads(cli("verify", "--json", "--seeds", "1", cwd=course).stdout)
    assert len(proof["results"]) == 5


def test_the_published_schemas_are_current(cli, tmp_path):
    cli("new", "schemas", ".")
    for name in ("course", "exercise", "quiz"):
        published = json.loads((ROOT / "docs" / "schemas" / f"{name}.json").read_bytes())
        assert json.loads((tmp_path / f"{name}.json").read_bytes()) == published


@pytest.mark.parametrize(
    ("name", "pattern"),
    [("course", "exercises/course.yaml"), ("exercise", "exercises/*/*.yaml"), ("quiz", "quizzes/*.yaml")],
)
def test_the_schemas_take_the_bundled_specs_and_refuse_a_misspelt_key(name, pattern):
    schema = json.loads((ROOT / "docs" / "schemas" / f"{name}.json").read_bytes())
    validator = jsonschema.Draft202012Validator(schema)
    specs = [yaml.safe_load(path.read_bytes()) for path in ROOT.glob(pattern)]
    assert [error.message for spec in specs for error in validator.iter_errors(spec)] == []
    assert not validator.is_valid(specs[0] | {"titel": "x"})
