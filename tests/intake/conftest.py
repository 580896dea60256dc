"""Builds zips, and reads a source into plain values."""

import io
import warnings
import zipfile

import pytest

from grader.intake.sources import read_source


@pytest.fixture(scope="session")
def zipped():
    """zipped({name or ZipInfo: content}) gives a zip's bytes. A list of pairs may repeat a name."""

    def zipped(files, method=zipfile.ZIP_DEFLATED):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", method) as archive, warnings.catch_warnings(action="ignore"):
            for name, content in files.items() if isinstance(files, dict) else files:
                archive.writestr(name, content)
        return buffer.getvalue()

    return zipped


@pytest.fixture(params=["zip", "folder"])
def download(request, tmp_path, write, zipped):
    """download(files, roster) reads the files zipped or unzipped, and gives (intake, submissions by id)."""

    def download(files, roster=()):
        if request.param == "zip":
            path = write("zips", {"download.zip": zipped(files)}) / "download.zip"
        else:
            path = write("download", files)
        with read_source(path, roster) as intake:
            return intake, {entry.student: entry.read() for entry in intake.entries}

    return download
