"""Turns the bytes of a text file into text, however it was saved."""

import codecs
import re

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# Western text has an accent here and there. Whole words of high bytes are another script.
_FOREIGN_WORD = re.compile(rb"([\x80-\xff])(?!\1)[\x80-\xff]{3,}")
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "gb18030", "big5", "cp932", "cp949"]
# A Mac Roman en dash between spaces. Read as Windows-1252 it would be a lone letter eth.
_MAC_DASH = b" \xd0 "


def decode(data: bytes) -> str:
    """The text, with no byte-order mark. It never fails."""
    if wide := wide_encoding(data):
        return data.decode(wide, errors="replace").lstrip("\ufeff")
    text = data.decode("utf-8", errors="surrogateescape")
    strays = len(_STRAY_BYTE.findall(text))
    if strays:
        well_formed = len(text) - len(text.encode("ascii", errors="ignore")) - strays
        legacy = _legacy_encoding(data) if strays > well_formed else None
        # Byte by byte, because a UTF-8 file can hold a line pasted from a Windows-1252 one.
        text = data.decode(legacy, errors="replace") if legacy else _STRAY_BYTE.sub(_as_windows_1252, text)
    return text.lstrip("\ufeff")


def decode_lines(data: bytes) -> str:
    """As `decode`, with every line ending in "\\n" and no padding after the last."""
    return re.sub(r"\r\r?\n|\r", "\n", decode(data)).rstrip("\0\x1a")


def wide_encoding(data: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec that the data is in, if any."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:2000].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 and min(even, odd) < len(start) / 40:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _as_windows_1252(stray: re.Match[str]) -> str:
    return bytes([ord(stray[0]) - 0xDC00]).decode("cp1252", errors="replace")


def _legacy_encoding(data: bytes) -> str | None:
    """The code page of text that is not Windows-1252."""
    if _FOREIGN_WORD.search(data):
        from charset_normalizer import from_bytes

        sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:20_000]
        guess = from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best()
        return guess.encoding if guess else None
    return "mac_roman" if _MAC_DASH in data else None
