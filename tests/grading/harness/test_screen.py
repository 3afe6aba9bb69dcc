"""Output is judged as a screen would show it."""

import pytest

from dicegrade.formats.text import without_colour


@pytest.mark.parametrize(
    ("printed", "seen"),
    [
        ("\aRoll\x1b[31m: 3\x1b[0m\n", "Roll: 3\n"),
        ("one\n\x1b[H\x1b[2J\ftwo\n", "one\ntwo\n"),
        ("\r5\r2\r4\nnext", "4\nnext"),
        ("Rolling\rDie", "Dieling"),
        ("Rolling\r\x1b[KDie", "Die"),
        ("Rolling\x1b[2K\x1b[GDie", "Die"),
        ("Die: |\b/\b6", "Die: 6"),
        ("top\n[1]\n[1]\n\x1b[2A[6]\n[6]\nend", "top\n[6]\n[6]\nend"),
        ("top\na\nb\n\x1b[2F\x1b[Jc", "top\nc"),
        ("a\n\rb\r\n\b\x1b[9A", "a\nb\n"),
        ("top\n\x1b7[#  ]\x1b8[## ]\nwait\x1b8\x1b[JRoll", "top\nRoll"),
        ("Die: \x1b[s1\x1b[u2\x1b[u6", "Die: 6"),
        ("a\nb\nc\x1b[2FA\x1b[2EC", "A\nb\nC"),
        ("Die: 1\r\x1b[5C6\x1b(B\x1b[m", "Die: 6"),
        ("wait Die\r\x1b[5P", "Die"),
        ("wait Die\r\x1b[4X", "     Die"),
        ("top\nwait\n\x1bM\x1b[MDie", "top\nDie"),
    ],
)
def test_only_what_stays_on_the_screen_is_read(printed, seen):
    assert without_colour(printed) == seen
