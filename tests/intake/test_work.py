"""One student's folder, file or zip."""

import os
import stat
import struct
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import UserError
from grader.intake import work
from grader.intake.archives import read_zip
from grader.intake.folders import read_work

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and FIFOs")


def test_keeps_only_what_can_be_graded(write):
    kept = ["Stats.PY", "a/tasks.py.txt", "a/b/n.ipynb", "quiz.yml", "x.mjs", "venv/mine.py"]
    passed_over = [
        *("report.pdf", ".git/hook.py", "__MACOSX/stats.py", "._stats.py", "__pycache__/x.py"),
        *(
            "node_modules/p/i.js",
            "venv/pyvenv.cfg",
            "venv/bin/activate_this.py",
            ".ipynb_checkpoints/n.ipynb",
        ),
    ]
    submission = read_work(write("ada", dict.fromkeys(kept + passed_over, "x")), "ada")
    assert sorted(submission.files) == sorted(kept)
    assert (submission.notes, submission.unreadable, submission.submitted_at) == ((), False, None)


def test_reads_a_single_file_a_zip_and_a_zip_inside(write, zipped):
    inner = zipped({"hw\\tasks.py": "t"})
    folder = write("w", {"stats.py": "s", "all.ZIP": zipped({"./stats.py": "s", "more.zip": inner})})
    assert read_work(folder / "stats.py", "ada").files == {"stats.py": b"s"}
    assert read_work(folder / "all.ZIP", "ada").files == {"stats.py": b"s", "more.zip/hw/tasks.py": b"t"}


def test_a_missing_path_is_the_users_error(tmp_path):
    with pytest.raises(UserError, match="no such file or folder"):
        read_work(tmp_path / "nothing", "ada")


def test_says_what_was_handed_in_when_none_of_it_is_code(write):
    assert "stats.docx" in read_work(write("ada", {"stats.docx": "x"}), "ada").notes[0]


@posix_only
def test_follows_no_link_and_opens_no_fifo(write):
    secret = write("reference", {"stats.py": "secret"})
    folder = write("ada", {"own.py": "x"})
    (folder / "stats.py").symlink_to(secret / "stats.py")
    (folder / "src").symlink_to(secret)
    os.mkfifo(folder / "tasks.py")
    submission = read_work(folder, "ada")
    assert list(submission.files) == ["own.py"]
    assert submission.unreadable
    assert [note.split()[0] for note in submission.notes] == ["src", "stats.py", "tasks.py"]


@pytest.mark.parametrize("name", ["hw.rar", "hw.7z", "hw.tar.gz", "corrupt.zip"])
def test_an_archive_that_cannot_be_opened_leaves_the_rest_graded(write, name):
    submission = read_work(write("ada", {name: "junk", "stats.py": "s"}), "ada")
    assert list(submission.files) == ["stats.py"]
    assert submission.unreadable
    assert name in submission.notes[0]


def test_a_huge_folder_is_cut_short_keeping_the_top(write, monkeypatch):
    monkeypatch.setattr(work, "MAX_LISTED", 10)
    submission = read_work(write("home", {"stats.py": "s"} | {f"a/{n}.png": "" for n in range(30)}), "ada")
    assert list(submission.files) == ["stats.py"]
    assert submission.notes == ("Only the first 10 files and folders were looked at.",)


def test_two_members_of_one_name_are_both_kept(zipped):
    files = read_zip(zipped([("stats.py", "old"), ("stats.py", "new")]), "ada").files
    assert sorted(files.values()) == [b"new", b"old"]
    assert all(path.endswith("stats.py") for path in files)


def link(name):
    info = zipfile.ZipInfo(name)
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return info


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../stats.py": "x"}, "outside the archive"),
        ({"a/../../notes.txt": "x"}, "outside the archive"),
        ({"/tmp/stats.py": "x"}, "outside the archive"),
        ({"C:\\stats.py": "x"}, "outside the archive"),
        ({link("stats.py"): "/etc/passwd"}, "is a link"),
        ({"stats.py": "#" * (work.MAX_SOURCE_BYTES + 1)}, "limit of 2 MB"),
        ({f"{n}.py": "" for n in range(work.MAX_FILES + 1)}, "500 files"),
        ({"a/" * 5000 + "stats.py": "x"}, "16 folders"),
        ({"submission.json": '{"format": 2}'}, "newer version"),
    ],
)
def test_an_unsafe_or_oversized_upload_is_refused(zipped, files, cause):
    with pytest.raises(UserError, match=cause):
        read_zip(zipped(files), "ada")


def test_zips_nest_only_so_deep(zipped):
    data = zipped({"a.zip": zipped({"b.zip": zipped({"stats.py": "s"})})})
    assert read_zip(data, "ada").files == {"a.zip/b.zip/stats.py": b"s"}
    with pytest.raises(UserError, match="3 zips"):
        read_zip(zipped({"c.zip": data}), "ada")


def test_too_many_members_are_refused_before_they_are_listed(zipped, monkeypatch):
    monkeypatch.setattr(work, "MAX_ZIP_MEMBERS", 5)
    with pytest.raises(UserError, match="5 zipped files"):
        read_zip(zipped({f"{n}.png": "" for n in range(6)}), "ada")


def test_damaged_members_count_towards_the_total_size(zipped, monkeypatch):
    monkeypatch.setattr(work, "MAX_TOTAL_BYTES", 2**20)
    data = zipped({f"{n}.ipynb": "a" * 600_000 for n in range(9)}, zipfile.ZIP_DEFLATED)
    checksum = struct.pack("<I", zipfile.crc32(b"a" * 600_000))
    with pytest.raises(UserError, match=r"stopped at 1\.ipynb"):
        read_zip(data.replace(checksum, b"\0\0\0\0"), "ada")


def test_a_member_that_understates_its_size_is_damaged(zipped):
    data = zipped({"stats.py": "a" * 1_000_000}).replace(struct.pack("<I", 1_000_000), struct.pack("<I", 9))
    with pytest.raises(UserError, match="damaged"):
        read_zip(data, "ada")


def test_unbounded_compression_is_refused(zipped):
    with pytest.raises(UserError, match="default settings"):
        read_zip(zipped({"stats.py": "x"}, zipfile.ZIP_BZIP2), "ada")


@given(st.lists(st.tuples(st.integers(0, 230), st.integers(0, 255)), max_size=4))
def test_a_damaged_zip_never_gives_altered_work(zipped, damage):
    data = bytearray(zipped({zipfile.ZipInfo("stats.py"): "s = 1", zipfile.ZipInfo("a/tasks.py"): "t = 2"}))
    for position, byte in damage:
        data[position % len(data)] = byte
    try:
        files = read_zip(bytes(data), "ada").files
    except UserError:
        return
    assert files.items() <= {"stats.py": b"s = 1", "a/tasks.py": b"t = 2"}.items()
