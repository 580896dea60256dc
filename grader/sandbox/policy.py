"""What confined code may do: the files that it can read (Landlock) and the calls it can make (seccomp)."""

import errno
import fcntl
import os
import socket
import sys
import sysconfig
import termios
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

import py_landlock as landlock
import pyseccomp as seccomp
from py_landlock import AccessFs

from grader.sandbox.runtimes import PACKAGE, library_folders

_READ = AccessFs.READ_FILE | AccessFs.READ_DIR
_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15}  # how many kinds of file access there are; 16 since
_SYSTEM_LIBRARIES = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib"]
_SYSTEM_FILES = ["/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom"]
_SYSTEM_FILES += ["/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu"]
_CLONE_THREAD = 0x10000

_ALLOWED = """
    read write readv writev pread64 lseek close close_range dup dup2 dup3 pipe pipe2
    fstat newfstatat stat lstat statx access faccessat faccessat2 readlink readlinkat getdents64 getcwd
    mmap munmap mremap mprotect madvise brk futex set_robust_list rseq set_tid_address arch_prctl membarrier
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group pause
    clock_gettime clock_getres gettimeofday time times nanosleep clock_nanosleep getrusage
    getpid getppid gettid getuid geteuid getgid getegid uname sysinfo getrandom getrlimit capget
    sched_yield sched_getaffinity getcpu poll ppoll select pselect6 eventfd2
    epoll_create1 epoll_ctl epoll_wait epoll_pwait recvfrom sendto getsockname getsockopt
""".split()  # noqa: SIM905
_ZYGOTE_ONLY = ["wait4", "kill", "recvmsg", "prctl", "setrlimit"]


def abi() -> int:
    return int(landlock.get_abi_version())


def ruleset(hidden: Collection[Path], node: Path | None) -> int:
    """A Landlock ruleset that grants reading of the runtime and its libraries, and nothing else."""
    handled = (1 << _RIGHTS_BY_ABI.get(abi(), 16)) - 1
    rules = landlock.create_ruleset(landlock.RulesetAttr(handled_access_fs=handled))
    for path, access in _grants(hidden, node):
        try:
            target = os.open(path, os.O_PATH | os.O_CLOEXEC)
        except OSError:
            continue
        rights = access if os.path.isdir(path) else access & ~AccessFs.READ_DIR
        landlock.add_rule(rules, landlock.PathBeneathAttr(rights, target))
        os.close(target)
    return int(rules)


def _grants(hidden: Collection[Path], node: Path | None) -> Iterator[tuple[str, AccessFs]]:
    prefix = node.parent.parent if node else Path(sys.base_prefix)
    shared = {os.path.realpath(folder) for folder in [*_SYSTEM_LIBRARIES, f"{prefix}/lib"]}
    stdlib = {os.path.realpath(sysconfig.get_path(name, vars=_BASE)) for name in ("stdlib", "platstdlib")}
    sites = set(library_folders())
    secrets = {os.path.realpath(path) for path in [*hidden, PACKAGE]}
    # Any other Python's packages may hold another copy of this product and its course.
    secrets |= {f"{site}/{PACKAGE.name}" for site in sites}
    secrets |= {f"{folder}/{name}" for folder in stdlib for name in ("site-packages", "dist-packages")}
    for folder in shared:
        yield from _around(folder, secrets | {str(path) for path in Path(folder).glob("python*")}, False)
    yield from ((path, _READ) for path in _SYSTEM_FILES)
    yield os.devnull, AccessFs.READ_FILE | AccessFs.WRITE_FILE
    if node:
        loaders = [
            path for folder in shared for depth in ("", "*/") for path in Path(folder).glob(f"{depth}ld-*")
        ]
        yield from ((str(path), AccessFs.READ_FILE | AccessFs.EXECUTE) for path in [node, *loaders])
        yield "/usr/share/nodejs", _READ  # Debian keeps parts of Node itself there
    else:
        for folder in stdlib | sites:
            yield from _around(folder, secrets - {folder}, True)


_BASE = {"base": sys.base_prefix, "platbase": sys.base_exec_prefix}


def _around(folder: str, secrets: set[str], listed: bool) -> Iterator[tuple[str, AccessFs]]:
    """Grants a folder except for the secrets in it. Rules only add, so that means granting their siblings."""
    inside = {secret for secret in secrets if secret.startswith(f"{folder}/")}
    if not inside:
        yield folder, _READ
    elif os.access(folder, os.R_OK):
        if listed:
            yield folder, AccessFs.READ_DIR
        for entry in list(os.scandir(folder)):
            if entry.path not in inside and not entry.is_symlink():
                yield from _around(entry.path, inside, listed) if entry.is_dir() else [(entry.path, _READ)]


@cache
def filters(node: bool) -> tuple[bytes, bytes]:
    """The zygote's allow list, and the filter by which a child gives up what only the zygote needs."""
    refuse = seccomp.ERRNO(errno.ENOSYS)
    allow = seccomp.SyscallFilter(refuse)

    def permit(name: str, *conditions: seccomp.Arg) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:
            allow.add_rule(seccomp.ALLOW, name, *conditions)

    for name in [*_ALLOWED, *_ZYGOTE_ONLY, "clone", *(["execve"] if node else [])]:
        permit(name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Before ABI 3, Landlock lets O_TRUNC empty a file that is opened for reading.
        permit(name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            permit(name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_ACCMODE, mode))
    for command in (fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL):
        permit("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    for command in (termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        permit("ioctl", seccomp.Arg(1, seccomp.EQ, command))
    permit("prlimit64", seccomp.Arg(0, seccomp.EQ, 0))
    stream = seccomp.Arg(1, seccomp.MASKED_EQ, 0xF, socket.SOCK_STREAM)
    permit("socketpair", seccomp.Arg(0, seccomp.EQ, socket.AF_UNIX), stream)  # asyncio's wake-up call

    withdraw = seccomp.SyscallFilter(seccomp.ALLOW)
    for name in _ZYGOTE_ONLY:
        withdraw.add_rule(refuse, name)
    withdraw.add_rule(refuse, "prlimit64", seccomp.Arg(2, seccomp.NE, 0))
    withdraw.add_rule(
        refuse, "clone", *([seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, 0)] if node else [])
    )
    return _compiled(allow), _compiled(withdraw)


def _compiled(rules: seccomp.SyscallFilter) -> bytes:
    reading, writing = os.pipe()  # a filter is at most 32 kB, which a pipe holds
    with open(reading, "rb") as pipe:
        with open(writing, "wb") as file:
            rules.export_bpf(file)
        return pipe.read()
