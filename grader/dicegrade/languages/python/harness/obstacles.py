"""Tells the exceptions that the grader causes from those that the program would meet at a terminal too."""

import errno
import io

from .game import Game
from .sites import calls_in

_REFUSALS = (errno.EPERM, errno.EACCES, errno.EROFS, errno.EMFILE, errno.ENOSYS, errno.ENOTTY)
_WINDOWS = ("tkinter", "_tkinter", "Tkinter", "turtle", "pygame", "graphics", "easygui", "wx", "kivy")
_TERMINALS = ("curses", "_curses", "termios")
_NETWORKS = ("socket", "urllib", "http", "ssl", "requests")
# What only Windows has, and no stand-in offers.
_OF_WINDOWS = ("windll", "WinDLL", "startfile", "wintypes", "CREATE_NO_WINDOW", "msvcrt", "winsound")


def note(error: BaseException, fatal: bool) -> None:
    """`fatal` is false for an exception that the program caught."""
    game = Game.current
    if isinstance(error, ModuleNotFoundError) and not fatal:
        game.missed = error  # It may well do without. The end of the game will show.
    elif kind := _kind_of(error, fatal):
        missing = getattr(error, "name", "") if kind == "package" else ""
        game.obstacle(kind, missing or in_words(error), game.sites.described(calls_in(error)))


def in_words(error: BaseException) -> str:
    try:
        message = str(error)
    except Exception:
        message = ""
    return f"{type(error).__name__}: {message}".removesuffix(": ")


def _kind_of(error: BaseException, fatal: bool) -> str:
    missing = error.name if isinstance(error, ImportError) and error.name else ""
    origin = (missing or type(error).__module__).partition(".")[0]
    if origin in _WINDOWS:
        return "window"
    if isinstance(error, ModuleNotFoundError):
        return "package"
    if origin == "sqlite3" and any(word in str(error) for word in ("permission", "I/O", "unable to open")):
        return "sandbox"
    if origin in _NETWORKS:
        return "network"
    if origin in _TERMINALS or (isinstance(error, io.UnsupportedOperation) and "fileno" in str(error)):
        return "gap"
    if isinstance(error, FileNotFoundError):
        path = str(error.filename)
        return "file" if fatal or path.startswith(("/", "..")) or path[1:2] == ":" else ""
    if isinstance(error, OSError) and error.errno in _REFUSALS:
        return "sandbox"
    if isinstance(error, ImportError | AttributeError) and fatal:
        is_foreign = any(f"'{name}'" in str(error) for name in _OF_WINDOWS) or "shared object" in str(error)
        return "gap" if is_foreign else ""
    # A file that Windows wrote would be read in Windows' own encoding there.
    return "gap" if isinstance(error, UnicodeDecodeError) else ""
