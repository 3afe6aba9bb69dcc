"""What a terminal makes of a stretch of output: the cursor's moves, and what is erased or written over."""

import re

_ESCAPE_SEQUENCE = r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][0-~]|[0-~])"
_PIECES = re.compile(rf"{_ESCAPE_SEQUENCE}|[\x1b\a\b\f\r\n]|[^\x1b\a\b\f\r\n]+")
_ORDER = re.compile(r"\x1b\[(\d{0,3})([@A-GJ-MPXsu])")
_SHORT_ORDERS = {"\x1b7": "s", "\x1b8": "u", "\x1bM": "A", "\x1bE": "E", "\r": "G", "\b": "D"}
_WIDEST_SCREEN = 100
WRITES_OVER = re.compile(r"[\r\b]|\x1b(?:\[\d*[ADFGMPu]|[8M])")
CLEARS = re.compile(r"\x1b\[[23]J|\x1b\[H|\x1bc|\f")
# Where these lead depends on what stood on the screen before, and on its height.
CANNOT_FOLLOW = re.compile(r"\x1b\[(?:(?![01]?(?:;[01]?)?[Hf])[\d;]+[Hfdr]|\d*[ST])")


def shown(text: str) -> str:
    return "\n".join(map("".join, _screen_after(text).lines))


def writes_above(text: str) -> bool:
    """Whether the cursor goes up into what came before this stretch."""
    return _screen_after(text).went_above


def _screen_after(text: str) -> "_Display":
    screen = _Display()
    for piece in _PIECES.findall(text):
        if order := _ORDER.fullmatch(piece):
            screen.obey(order[2], min(int(order[1] or 0), _WIDEST_SCREEN))
        elif piece in _SHORT_ORDERS:
            screen.obey(_SHORT_ORDERS[piece], 0)
        elif piece == "\n":
            screen.go(screen.row + 1, 0)
        elif piece[0] not in "\x1b\a\f" or piece == "\x1b":
            screen.write(piece)
    return screen


class _Display:
    def __init__(self) -> None:
        self.lines: list[list[str]] = [[]]
        self.row = self.column = 0
        self.went_above = False
        self._saved: tuple[int, int] | None = None

    def go(self, row: int, column: int) -> None:
        self.went_above |= row < 0
        self.row, self.column = max(0, min(row, len(self.lines))), max(0, column)
        self.lines += [[]] * (self.row == len(self.lines))

    def write(self, text: str) -> None:
        line = self.lines[self.row]
        line += " " * (self.column - len(line))
        line[self.column : self.column + len(text)] = text
        self.column += len(text)

    def obey(self, order: str, number: int) -> None:
        row, column, line, steps = self.row, self.column, self.lines[self.row], max(1, number)
        if order in "ABEF":
            self.go(row + (steps if order in "BE" else -steps), 0)
            self.column = min(column, len(self.lines[self.row])) if order in "AB" else 0
        elif order in "CDG":
            ahead = max(column, min(column + steps, _WIDEST_SCREEN))
            self.go(row, {"C": ahead, "D": column - steps, "G": steps - 1}[order])
        elif order == "s":
            self._saved = row, min(column, 10 * _WIDEST_SCREEN)
        elif order == "u" and self._saved:
            self.go(*self._saved)
        elif order == "K" and number == 1:
            line[: column + 1] = " " * len(line[: column + 1])
        elif order == "K":
            del line[0 if number else column :]
            self.column = min(column, _WIDEST_SCREEN) if number else column
        elif order == "J" and number == 0:  # What a cleared screen held was seen, so it stays.
            del line[column:], self.lines[row + 1 :]
        elif order in "PX@":
            gap = {"P": 0, "X": len(line[column : column + steps]), "@": steps * (column < len(line))}[order]
            line[column : column + steps * (order != "@")] = " " * gap
        elif order in "LM":
            self.lines[row : row + steps * (order == "M")] = [[]] * (order == "L")
            self.go(row, 0)
