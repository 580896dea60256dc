"""A clean, confined process that has seen neither course nor submission, and forks one child for each.

Linux only. It takes on the file rules and the system-call allow list once, and children inherit both for
free; each child then gives up the few calls that only this process needs.
"""

import ctypes
import gc
import os
import resource
import signal
import socket
from typing import NoReturn

import msgspec

from grader.sandbox import runner, wire

_SET_PDEATHSIG, _SET_DUMPABLE, _SET_SECCOMP, _SET_NO_NEW_PRIVS = 1, 4, 22, 38
_FILTER_MODE = 2
_LANDLOCK_RESTRICT_SELF = 446  # the same on every architecture that has it
_CAPABILITIES_V3 = 0x20080522
_CHANNEL = 3
_MEGABYTE = 1 << 20
NODE_OVERHEAD_MB = 1280  # V8 reserves this much address space without using it

_libc = ctypes.CDLL(None, use_errno=True)
# os.fork() would also mend locks and reseed generators: needless with one thread, and not free.
_fork = ctypes.PyDLL(None).fork
_libc.prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]


class _Filter(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("program", ctypes.c_char_p))


def _must(status: int) -> None:
    if status:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _install(rules: _Filter) -> None:
    _must(_libc.prctl(_SET_SECCOMP, _FILTER_MODE, ctypes.addressof(rules), 0, 0))


def _confine(ruleset: int, allowed: _Filter) -> None:
    for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_FSIZE, 0), (resource.RLIMIT_NOFILE, 64)):
        resource.setrlimit(limit, (most, most))
    _must(_libc.prctl(_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
    _must(_libc.capset((ctypes.c_uint32 * 2)(_CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)()))
    _must(_libc.prctl(_SET_DUMPABLE, 0, 0, 0, 0))
    _must(_libc.syscall(ctypes.c_long(_LANDLOCK_RESTRICT_SELF), ctypes.c_long(ruleset), ctypes.c_long(0)))
    os.close(ruleset)
    _install(allowed)


def _rehearse(python: runner.Runner) -> None:
    """Fills the interpreter's caches here, once, rather than in every child."""
    source = "import math\ndef f(xs):\n    return [math.exp(x) / sum(y**2 for y in xs) for x in xs]\n"
    for _ in range(10):
        for request in (
            ["open", {"f.py": source}, [], [], False],
            ["load", "f.py"],
            ["call", "f.py", "f", [[1.0, 2]], {}, True, 100],
        ):
            python.answer(wire.frame(request)[wire.HEADER :])


def main(libraries: list[str]) -> NoReturn:
    control = socket.socket(fileno=os.dup(0))
    os.dup2(1, 0)  # the null device
    del os.environ["LD_BIND_NOW"]
    python = runner.prepare(libraries)
    _rehearse(python)
    with open("/proc/self/statm", "rb") as statm:
        own_bytes = int(statm.read().split()[0]) * resource.getpagesize()
    message, (ruleset,), _, _ = socket.recv_fds(control, 1 << 17, 1)
    *programs, command = msgspec.msgpack.decode(message)
    allowed, withdrawn = (_Filter(len(program) // 8, program) for program in programs)
    try:
        _confine(ruleset, allowed)
    except OSError as error:
        control.send(str(error).encode())
        os._exit(1)
    control.send(b"ready")
    gc.freeze()  # or each child's first collection would copy every page
    parent = os.getpid()
    while True:
        request, channels, _, _ = socket.recv_fds(control, 32, 1)
        if not request:
            os._exit(0)
        verb, number = request[:1], int(request[1:])
        if verb != b"f":
            os.kill(number, signal.SIGKILL)
            status = os.waitpid(number, 0)[1]
            if verb == b"s":
                control.send(b"%d" % os.waitstatus_to_exitcode(status))
        elif child := _fork():
            os.close(channels[0])
            control.send(b"%d" % child if child > 0 else b"failed")
        else:
            try:
                os.dup2(channels[0], _CHANNEL)
                os.closerange(_CHANNEL + 1, 64)
                size = (NODE_OVERHEAD_MB * _MEGABYTE if command else own_bytes) + number * _MEGABYTE
                resource.setrlimit(resource.RLIMIT_AS, (size, size))
                _must(_libc.prctl(_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0))
                _must(os.getppid() != parent)
                _install(withdrawn)
                if command:
                    os.dup2(_CHANNEL, 0)
                    os.dup2(_CHANNEL, 1)
                    os.execv(command[0], [command[0], f"--max-old-space-size={number}", *command[1:]])
                python.serve(_CHANNEL, _CHANNEL)
            finally:
                os._exit(1)
