import pytest
from gradebook.classroom import DEADLINE, Classroom, course_files


@pytest.fixture
def room(write, tmp_path):
    """A course in the working folder of `cli`, with its gradebook in the default place."""
    return Classroom(write(".", course_files(DEADLINE)), tmp_path / "gradebook.db")
