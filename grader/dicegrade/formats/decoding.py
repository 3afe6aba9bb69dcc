"""Turns the bytes of a text file into text, however it was saved.

No one library call reads both a UTF-8 file with a stray Windows byte and a program whose only
Chinese is one short comment. So chardet is asked only what it answers well, which also spares
ordinary files the time that it takes to load.
"""

import json
import re

_CODE_PAGES = (
    *("cp1252", "mac_roman", "cp1251", "cp1253", "cp1255", "cp1256", "cp874"),
    *("gb18030", "big5", "cp932", "cp949"),
)
_NOT_ASCII = re.compile(rb"[\x80-\xff]+")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# Western text has an accent here and there. The second pattern is Japanese kana.
_ANOTHER_SCRIPT = re.compile(rb"([\x80-\xff])(?!\1)[\x80-\xff]{2}|[\x81-\x83]")
# A Mac's dashes, quotes and accents, which in Windows-1252 would be capitals in odd places.
_MAC_ROMAN = re.compile(rb"(?<!\S)\xd0(?!\S)|[a-z][\x87-\x89\x8d-\x90\xd0-\xd5]|\w\x9f")
_MOST_SAMPLE_BYTES = 200_000


def encoding_of(data: bytes) -> str:
    if (marked := json.detect_encoding(data)) != "utf-8":  # by its byte-order mark or its zero bytes
        return marked
    if not _STRAY_BYTE.search(data.decode(errors="surrogateescape")):
        return "utf-8"
    # Each word once, and none in ASCII: a page of code would outweigh the one comment that tells.
    words = dict.fromkeys(word for word in data.split() if not word.isascii())
    sample = b" ".join(words)[:_MOST_SAMPLE_BYTES]
    is_utf_8 = [run.decode(errors="ignore").encode() == run for run in _NOT_ASCII.findall(sample)]
    if sum(is_utf_8) * 2 >= len(is_utf_8):
        return "utf-8"
    if _ANOTHER_SCRIPT.search(sample):
        import chardet

        return chardet.detect(sample, include_encodings=_CODE_PAGES)["encoding"] or "cp1252"
    if any(is_utf_8):
        return "utf-8"
    return "mac_roman" if _MAC_ROMAN.search(sample) else "cp1252"


def guessed_encoding(data: bytes) -> str:
    """Nothing for Unicode, which is known for certain."""
    encoding = encoding_of(data)
    return "" if encoding.startswith("utf") else encoding


def decode(data: bytes) -> str:
    """The text, with no byte-order mark. It never fails."""
    encoding = encoding_of(data)
    text = data.decode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace")
    return _STRAY_BYTE.sub(_as_windows_1252, text).lstrip("\ufeff")


def decode_lines(data: bytes) -> str:
    """As `decode`, with every line ending in "\\n" and no padding after the last."""
    return re.sub(r"\r\r?\n|\r", "\n", decode(data)).rstrip("\0\x1a")


def _as_windows_1252(stray: re.Match[str]) -> str:
    return stray[0].encode(errors="surrogateescape").decode("cp1252", "replace")
