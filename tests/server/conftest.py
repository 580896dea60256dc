import textwrap

import pytest
from server.hosting import Host, course_files


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """One server for the tests that leave it as it was."""
    root = tmp_path_factory.mktemp("shared") / "course"
    for name, text in course_files().items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(textwrap.dedent(text).lstrip("\n"), "utf-8")
    host = Host(root).start()
    yield host
    assert host.stop() == 0


@pytest.fixture
def hosted(write):
    """hosted(settings, *options) starts a server of the test's own."""
    hosts = []

    def hosted(settings="", *options, files=None):
        hosts.append(Host(write("course", course_files(settings) | (files or {})), *options))
        return hosts[-1].start()

    yield hosted
    for host in hosts:
        if host.process.returncode is None:
            assert host.stop() == 0
