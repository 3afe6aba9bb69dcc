"""Makes edited copies of a Java program, for the JVM in which it has been played."""

from collections import deque
from collections.abc import Iterator, Sequence

from dicegrade.languages.java.compiler import Compilation, Compiler
from dicegrade.languages.java.switchboard import FIRST_SWITCH, Switchboard, edit_at
from dicegrade.model.edit import Edit, changed
from dicegrade.model.limits import Limits
from dicegrade.model.submission import SourceFile
from dicegrade.run.session import Copy

# The likeliest edits come first, so a small copy is often enough, and each game loads it faster.
_BATCH_SIZES = (60, 120, 160)
_MOST_COMPILES_OF_A_BATCH = 4
_GAMES_FOR_A_COMPILE = 15
_DELAY_OF_A_LONE_EDIT = 3  # it needs a compile of its own, so it waits for so many times its rank


class Workshop:
    def __init__(self, compiler: Compiler, files: Sequence[SourceFile], limits: Limits) -> None:
        self._compiler, self._files, self._limits = compiler, files, limits
        self._board = Switchboard(files)

    def tracing(self) -> Copy | None:
        return _copy_of(self._compile(self._board.tracing()))

    def exactly(self, files: Sequence[SourceFile]) -> Copy | None:
        return _copy_of(self._compile(files))

    def rough_copies(self, edits: Sequence[Edit]) -> Iterator[tuple[Edit, Copy | None]]:
        sizes, lone, rank = iter(_BATCH_SIZES), deque[tuple[int, Edit]](), 0
        while batch := edits[rank : rank + next(sizes, _BATCH_SIZES[-1])]:
            switched = None
            for edit in batch:
                if self._board.can_hold(edit):
                    switched = self._switched(batch) if switched is None else switched
                if switched and edit in switched:
                    yield edit, switched[edit]
                else:
                    lone.append((rank * _DELAY_OF_A_LONE_EDIT, edit))
                while lone and lone[0][0] <= rank:
                    yield self._alone(lone.popleft()[1])
                rank += 1
        yield from (self._alone(edit) for _, edit in lone)

    def _alone(self, edit: Edit) -> tuple[Edit, Copy | None]:
        board = Switchboard(changed(self._files, edit.changes))
        return edit, _copy_of(self._compile(board.holding(())))

    def _switched(self, batch: Sequence[Edit]) -> dict[Edit, Copy | None]:
        """None for an edit that does not compile. One that is left out must be compiled alone."""
        held = list(filter(self._board.can_hold, batch))
        found: dict[Edit, Copy | None] = {}
        for _ in range(_MOST_COMPILES_OF_A_BATCH):
            files = self._board.holding(held)
            compilation = self._compile(files)
            if copy := _copy_of(compilation):
                for number, edit in enumerate(held):
                    found[edit] = Copy(copy.loading, f"edit {FIRST_SWITCH + number}")
                break
            blamed = [edit_at(error, files) for error in compilation.errors]
            for index, code in zip(blamed, compilation.codes, strict=True):
                if index is not None:
                    # The compiler names only the first of the statements that cannot be reached.
                    place = held[index].changes[0][:3] if "unreachable" in code else None
                    found |= {
                        edit: None for edit in held if edit is held[index] or edit.changes[0][:3] == place
                    }
            if all(index is None for index in blamed):
                break
            held = [edit for edit in held if edit not in found]
        return found

    def _compile(self, files: Sequence[SourceFile]) -> Compilation:
        return self._compiler.compile(files, self._limits)


def _copy_of(compilation: Compilation) -> Copy | None:
    if compilation.program is None:
        return None
    return Copy(compilation.program.loading(), effort=_GAMES_FOR_A_COMPILE)
