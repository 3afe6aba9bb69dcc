"""Turns the bytes of a text file into text, however it was saved."""

import re

# With more Latin code pages to choose from, a lone dash or accent in Windows-1252 is often misread.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac_roman", "cp1251", "gb18030", "big5", "cp932", "cp949"),
)
_OPENING_BYTES = 200
_ASCII_LINE = re.compile(rb"(?<=\n)[\t -~]*\n")


def encoding_of(data: bytes) -> str:
    import chardet

    # A page of code would outweigh the one comment that tells the encoding.
    lines = data.replace(b"\r", b"\n")
    telling = lines[:_OPENING_BYTES] + _ASCII_LINE.sub(b"", lines[_OPENING_BYTES:])
    return (
        chardet.detect(telling, include_encodings=_ENCODINGS, max_bytes=len(telling) + 1)["encoding"]
        or "utf-8"
    )


def guessed_encoding(data: bytes) -> str:
    """Nothing for Unicode, which is known for certain."""
    encoding = encoding_of(data)
    return "" if data.isascii() or encoding.lower().startswith("utf") else encoding


def decode(data: bytes) -> str:
    """The text, with no byte-order mark. It never fails."""
    return data.decode(encoding_of(data), errors="replace").lstrip("\ufeff")


def decode_lines(data: bytes) -> str:
    """As `decode`, with every line ending in "\\n" and no padding after the last."""
    return re.sub(r"\r\r?\n|\r", "\n", decode(data)).rstrip("\0\x1a")
