"""Numbers the places at which the program draws or reads, and describes each to the grader once."""

from collections.abc import Iterable, Iterator
from types import FrameType

from .wire import Wire, encode

_MOST_FRAMES = 8
# From Python 3.12 on these have no frame, and the version in use must change no grade.
_INLINED = ("<listcomp>", "<setcomp>", "<dictcomp>")

Site = tuple[int, bytes]  # its number, and the event that says that it was used


class Sites:
    def __init__(self, wire: Wire, files: set[str]) -> None:
        self._wire = wire
        self._files = files
        self._by_calls: dict[tuple[object, ...], Site] = {}
        self._known: dict[str, Site] = {}

    def calls(self, frame: FrameType | None) -> list[FrameType]:
        """The student's own, innermost first."""
        found: list[FrameType] = []
        files = self._files
        while frame and len(found) < _MOST_FRAMES:
            if frame.f_code.co_filename in files:
                found.append(frame)
            frame = frame.f_back
        return found

    def is_importing(self, frame: FrameType | None) -> bool:
        """Whether the call comes from a module's own code, and that module is not the student's."""
        while frame and (code := frame.f_code).co_filename not in self._files:
            if code.co_name == "<module>" and not code.co_filename.startswith("<"):
                return True
            frame = frame.f_back
        return False

    def site(self, request: str, calls: list[FrameType]) -> Site:
        key = (request, *[(id(call.f_code), call.f_lasti) for call in calls])
        site = self._by_calls.get(key)
        if site is None:
            frames = self.described((call, call.f_lineno) for call in calls)
            description = f"{request}\n{frames}" if calls else request
            site = self._known.get(description)
            if site is None:
                site = len(self._known), self._wire.marked(str(len(self._known)))
                self._wire.event(f"site {site[0]} {encode(description)}")
            self._by_calls[key] = self._known[description] = site
        return site

    def forget_code(self) -> None:
        """Calls are known by the id of their code, which new code may take over from the code it replaces."""
        self._by_calls.clear()

    def stack(self, frame: FrameType | None) -> str:
        return self.described((call, call.f_lineno) for call in self.calls(frame))

    def described(self, calls: Iterable[tuple[FrameType, int]]) -> str:
        """It stops at the first recursion, so that a game has few sites however deep it goes."""
        rows: dict[str, str] = {}
        for call, line in calls:
            code = call.f_code
            if code.co_filename in self._files and code.co_name not in _INLINED:
                method = f"{stem(code.co_filename)}.{code.co_qualname}"
                if method in rows or len(rows) == _MOST_FRAMES:
                    break
                rows[method] = f"{method}\t{code.co_filename}\t{line or 0}\n"
        return "".join(rows.values())


def stem(file: str) -> str:
    return file.rpartition("/")[2].rpartition(".")[0]


def calls_in(error: BaseException) -> Iterator[tuple[FrameType, int]]:
    """Innermost first."""
    calls, step = [], error.__traceback__
    while step:
        calls.append((step.tb_frame, step.tb_lineno))
        step = step.tb_next
    return reversed(calls)
