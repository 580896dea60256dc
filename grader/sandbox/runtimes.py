"""How each language's runner is started: its command, its environment and its libraries."""

import os
import re
import shutil
import site
import sys
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from pathlib import Path

import msgspec

PACKAGE = Path(__file__).resolve().parents[1]
# Preloaded, where installed, for a course that doesn't list its libraries.
HEAVY = ("matplotlib", "numpy", "pandas", "scipy", "sympy", "torch")
_IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([^\n#;]+)", re.MULTILINE)


class SandboxError(Exception):
    """The machine can't run this code. Never the student's fault."""


@cache
def library_folders() -> list[str]:
    """From the installation's layout, never from `sys.path`, which may hold a course."""
    folders = [*site.getsitepackages(), str(Path(msgspec.__file__).parents[1])]
    if site.ENABLE_USER_SITE:
        folders.insert(0, site.getusersitepackages())
    return [folder for folder in dict.fromkeys(map(os.path.realpath, folders)) if os.path.isdir(folder)]


def environment() -> dict[str, str]:
    kept = {name: os.environ[name] for name in ("SYSTEMROOT", "LD_LIBRARY_PATH") if name in os.environ}
    one_thread = {f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "OMP", "MKL")}
    # glibc reserves 64 MB for each thread's arena, which would count against the memory limit.
    fixed = {"PYTHONHASHSEED": "0", "MPLBACKEND": "Agg", "OPENSSL_CONF": os.devnull, "MALLOC_ARENA_MAX": "1"}
    return kept | one_thread | fixed


def python_command(module: str, libraries: Iterable[str]) -> list[str]:
    boot = (
        f"import sys; sys.path += {[str(PACKAGE.parent)]!a}; import grader; "
        f"sys.path[-1:] = {library_folders()!a}; "
        f"from grader.sandbox.{module} import main; main({list(libraries)!a})"
    )
    # On Windows a virtual environment's python.exe only launches the real one, which is the one to watch.
    python = getattr(sys, "_base_executable", sys.executable) if os.name == "nt" else sys.executable
    return [python, "-S", "-P", "-X", "utf8", "-c", boot]


def node_command() -> list[str]:
    node = shutil.which("node")
    if not node:
        raise SandboxError("JavaScript needs Node.js, and `node` is not on PATH; install Node 20 or later")
    parts = [(PACKAGE / "sandbox" / "node" / f"{part}.js").read_text("utf-8") for part in _NODE_PARTS]
    script = "(() => {\n" + "\n".join(parts) + "\n})()"  # so that student code sees none of its names
    return [_real_node(node), "--experimental-vm-modules", "--no-warnings", "--v8-pool-size=1", "-e", script]


_NODE_PARTS = ("wire", "statements", "runner")


@cache
def _real_node(node: str) -> str:
    """Version managers put a shim on PATH, which could not start the real program once confined."""
    import subprocess

    if os.path.basename(os.path.realpath(node)).lower() in ("node", "node.exe", "nodejs"):
        with open(node, "rb") as program:
            if program.read(2) != b"#!":
                return os.path.realpath(node)
    found = subprocess.run([node, "-p", "process.execPath"], capture_output=True, text=True, check=False)
    return found.stdout.strip() or node


@lru_cache(maxsize=1024)
def is_installed(module: str) -> bool:
    """Looks without importing."""
    folders = library_folders()
    for part in module.split("."):
        spec = PathFinder.find_spec(part, folders)
        if spec is None:
            return False
        folders = list(spec.submodule_search_locations or ())
    return True


def imported(source: str, libraries: Collection[str]) -> set[str]:
    """Those of the libraries that Python source imports."""
    if not any(library in source for library in libraries):
        return set()
    names = [name for package, rest in _IMPORT.findall(source) for name in (package or rest).split(",")]
    return {re.split(r"[.\s]", name.strip())[0] for name in names}.intersection(libraries)


def preloads(sources: Iterable[str], libraries: Collection[str]) -> tuple[str, ...]:
    """The libraries that the sources import, with the parts of them that are slow to import."""
    found: set[str] = set()
    for source in sources:
        for library in filter(is_installed, imported(source, libraries)):
            parts = [part for part in _SLOW_PARTS.get(library, ()) if re.search(rf"\b{part}\b", source)]
            found.update([library, *(f"{library}.{part}" for part in parts)])
    return tuple(sorted(found.union(["numpy.random"] if "numpy" in found else [])))


_SLOW_PARTS = {
    "scipy": ("special", "stats", "optimize", "linalg", "integrate", "interpolate", "signal", "spatial"),
    "matplotlib": ("pyplot",),
}
