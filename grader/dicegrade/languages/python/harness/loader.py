"""Compiles the student's files, and runs them as modules that are new in each game."""

import builtins
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from . import clock, console, desktop, obstacles
from .game import Game

_GUARD = "__unwind_if_over__"
_real_import = builtins.__import__
# Each is applied once its module has been imported, which most programs never cause.
_ADAPTERS: dict[str, Callable[[ModuleType], None]] = {
    "datetime": clock.adapt_datetime,
    "threading": clock.adapt_threading,
    "getpass": console.adapt_getpass,
    "subprocess": desktop.adapt_subprocess,
}
# Python has these before it looks at the program's folder.
_NEVER_SHADOWED = {*sys.builtin_module_names, "os", "io", "abc", "stat", "site", "codecs", "encodings"}


def compiled(name: str, text: str, added_line: int = 0) -> CodeType:
    """With a guard wherever an exception can be stopped, so that no `except` swallows the end of a game.

    Where a line was added to a copy, those after it keep the numbers that they had.
    """
    if not added_line and not any(word in text for word in ("except", "finally", "suppress", "__exit__")):
        return compile(text, name, "exec", dont_inherit=True)
    import ast

    def guard(place: Any) -> Any:
        return ast.copy_location(ast.Expr(ast.Call(ast.Name(_GUARD, ast.Load()), [], [])), place)

    tree = ast.parse(text, name)
    for node in list(ast.walk(tree)):
        for field in ("lineno", "end_lineno") if added_line else ():
            if getattr(node, field, 0) > added_line:
                setattr(node, field, getattr(node, field) - 1)
        if added_line and getattr(node, "lineno", 0) == getattr(node, "end_lineno", 1):
            vars(node).update(col_offset=0)
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if block and isinstance(block, list):
                opening = [guard(block[0])] if field == "finalbody" or type(node) is ast.ExceptHandler else []
                block[:] = opening + [
                    step for one in block for step in ([one, guard(one)] if type(one) is ast.With else [one])
                ]
    return compile(ast.fix_missing_locations(tree), name, "exec", dont_inherit=True)


def _guard() -> None:
    Game.current.unwind_if_over()
    if (caught := sys.exception()) is not None:
        obstacles.note(caught, fatal=False)


class Loader:
    def __init__(self, loaded: dict[str, ModuleType]) -> None:
        self.code: dict[str, CodeType] = {}  # by file
        self.modules: dict[str, str] = {}  # each one's file, or nothing for a bare folder
        self.packages: dict[str, str] = {}  # where those lie that the rubric allows
        self._loaded = loaded
        self._root = os.getcwd()
        self._saved: dict[ModuleType, dict[str, Any]] = {}
        self._shadowed: dict[str, ModuleType] = {}
        self._path, self._environment = list(sys.path), dict(os.environ)

    def install(self) -> None:
        sys.meta_path.insert(0, self)
        vars(builtins).update({"__import__": self._import, _GUARD: _guard})
        self._saved = {module: dict(vars(module)) for module in (builtins, sys, os)}

    def run(self, file: str, package: str) -> None:
        names = self.modules.keys() & sys.modules.keys() - _NEVER_SHADOWED
        self._shadowed = {name: sys.modules.pop(name) for name in names}
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__package__ = package or None
        sys.argv = [file.rpartition("/")[2]]
        sys.path.insert(0, os.getcwd())
        self._execute(main, file)

    def forget(self) -> None:
        """Undoes what the game did to the interpreter."""
        # Handlers added to a logger would pile up from game to game.
        for name in [
            *self.modules,
            "__main__",
            *(n for n in sys.modules if n.partition(".")[0] == "logging"),
        ]:
            if name not in _NEVER_SHADOWED:
                sys.modules.pop(name, None)
        sys.modules.update(self._shadowed)
        self._loaded.clear()
        for module, saved in self._saved.items():
            now = vars(module)
            for name in now.keys() - saved.keys():
                if not isinstance(now[name], ModuleType):
                    del now[name]
            now.update(saved)
        sys.path[:] = self._path
        os.chdir(self._root)
        if dict(os.environ) != self._environment:
            os.environ.clear()
            os.environ.update(self._environment)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name in self.modules and name not in _NEVER_SHADOWED:
            file = self.modules[name]
            is_package = not file or file.endswith("__init__.py")
            return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]
        if name in self.packages:
            from importlib.util import spec_from_file_location

            return spec_from_file_location(name, self.packages[name])
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if file := self.modules[module.__name__]:
            self._execute(module, file)

    def _execute(self, module: ModuleType, file: str) -> None:
        # The files handed in lie in the working folder as they lay beside the source.
        module.__file__ = os.path.join(self._root, file.rpartition("/")[2])
        self._loaded[file] = module
        exec(self.code[file], vars(module))

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        if sys._getframe(1).f_code.co_filename not in self.code:
            return _real_import(name, globals, locals, fromlist, level)
        # The standard library must not see these, or it would take this machine for Windows.
        if name in desktop.ABSENT and name not in self.modules:
            return desktop.stand_in(name if fromlist else name.partition(".")[0])
        module = _real_import(name, globals, locals, fromlist, level)
        for adapted in _ADAPTERS.keys() & sys.modules.keys() - self.modules.keys():
            _ADAPTERS.pop(adapted)(sys.modules[adapted])
        parts = [module]
        if (top := name.partition(".")[0]) in self.packages:
            parts += [part for name, part in list(sys.modules.items()) if name.partition(".")[0] == top]
        for part in parts:
            if part not in self._saved and part.__name__ not in (*self.modules, "__main__", "logging"):
                self._saved[part] = dict(vars(part))
        return module
