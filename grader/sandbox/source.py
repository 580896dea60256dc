"""Turns source text into modules that import each other, without touching the disk or `sys.path`."""

import builtins
import sys
from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Any


class TrustedModules:
    """Python files by name. The standard library always wins over a file called `math.py`."""

    prefix = "_grader_reference_"

    def __init__(self, files: Mapping[str, str]) -> None:
        self.files = files
        self.loaded: dict[str, ModuleType] = {}
        self.builtins = {**vars(builtins), "__import__": self._import}

    def load(self, file: str) -> ModuleType:
        if file not in self.loaded:
            module = self.loaded[file] = ModuleType(self.prefix + file.removesuffix(".py"))
            vars(module).update(__builtins__=self.builtins, __file__=file)
            sys.modules[module.__name__] = module  # dataclasses look their module up
            try:
                self.execute(file, vars(module))
            except BaseException:
                del self.loaded[file]
                raise
        return self.loaded[file]

    def execute(self, file: str, namespace: dict[str, Any]) -> None:
        exec(compile(self.files[file], file, "exec", dont_inherit=True), namespace)

    def is_own(self, name: str) -> bool:
        return f"{name}.py" in self.files and name not in sys.stdlib_module_names

    def outside(self, name: str, names: Sequence[str]) -> ModuleType:
        return __import__(name, fromlist=names)

    def _import(
        self,
        name: str,
        _globals: Any = None,
        _locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        if self.is_own(name):
            return self.load(f"{name}.py")
        try:
            return self.outside("." if level else name, fromlist or ())
        except (ImportError, ValueError):
            # Folders are flattened, so `from src.stats import x` and `from . import stats` need help.
            if fromlist and self.is_own(last := name.rpartition(".")[2]):
                return self.load(f"{last}.py")
            if not (fromlist and all(map(self.is_own, fromlist))):
                raise
        folder = ModuleType(name)
        vars(folder).update({own: self.load(f"{own}.py") for own in fromlist})
        return folder
