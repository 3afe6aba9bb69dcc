"""Reads one e-mail message: who sent it, when, and what was attached."""

import contextlib
import email.policy
import email.utils
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from email.message import Message

from dicegrade.formats.decoding import decode
from dicegrade.intake.files import SentFile, clean_name
from dicegrade.languages import LANGUAGES

_DELETED_IN_THUNDERBIRD = 0x0008
_GMAIL_FOLDERS = {"sent": "your own", "draft": "a draft", "drafts": "a draft", "trash": "deleted"}
_MOST_FORWARDS = 4  # one inside another
_MOST_HEADER = 2000
_PROGRAM = re.compile(rb"void main|import random|from random import")

Keep = Callable[[str, bytes], SentFile]


@dataclass(frozen=True)
class Letter:
    address: str  # in lower case; empty if there is none
    name: str
    recipients: tuple[str, ...]
    subject: str
    message_id: str
    time: datetime | None
    files: tuple[SentFile, ...]
    forwarded: tuple["Letter", ...]
    set_aside: str  # "your own", "a draft" or "deleted", if the mail program marks it so
    quotes_code: bool  # its text holds a program


def read_letter(data: bytes, keep: Keep) -> Letter:
    """`keep` puts an attachment somewhere, so that a large mailbox need not stay in memory."""
    # The old policy parses several times faster. Only names need the new one.
    return _letter(email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip()), keep, depth=0)


def _letter(message: Message, keep: Keep, depth: int) -> Letter:
    files, forwarded, quotes_code = [], [], False
    for part in _parts(message):
        name = _file_name(part)
        if part.is_multipart():
            inner = part.get_payload(0)
            if depth < _MOST_FORWARDS and isinstance(inner, Message):
                forwarded.append(_letter(inner, keep, depth + 1))
            continue
        if transfer := _header(part, "content-transfer-encoding"):
            # With a space after it, the standard library would leave the attachment encoded.
            part.replace_header("content-transfer-encoding", transfer)
        payload = part.get_payload(decode=True)
        content = payload if isinstance(payload, bytes) else b""
        if name.lower().endswith(".eml") and depth < _MOST_FORWARDS:
            forwarded.append(_letter(email.message_from_bytes(content), keep, depth + 1))
        elif name:
            files.append(keep(name, content))
        elif typed := [one for one in LANGUAGES.values() if one.name in part.get_content_subtype()]:
            files.append(keep(f"attachment{typed[0].suffix}", content))
        else:
            quotes_code |= bool(_PROGRAM.search(content))
    name, address = next(iter(_people(message, "from")), ("", ""))
    return Letter(
        address=address,
        name=name,
        recipients=tuple(address for _, address in _people(message, "to")),
        subject=_decoded(_header(message, "subject")),
        message_id=_header(message, "message-id"),
        time=_time(message),
        files=tuple(files),
        forwarded=tuple(forwarded),
        set_aside=_set_aside(message),
        quotes_code=quotes_code,
    )


def _parts(message: Message) -> Iterator[Message]:
    """The leaves, and each forwarded message as one part."""
    if message.is_multipart() and message.get_content_maintype() == "multipart":
        for part in message.get_payload():
            if isinstance(part, Message):
                yield from _parts(part)
    elif not message.is_multipart() or message.get_payload():
        yield message


def _header(message: Message, name: str) -> str:
    """The topmost header of that name on one line, with raw UTF-8 read as such."""
    value = next((value for key, value in message.raw_items() if key.lower() == name), "")
    text = str(value)[:_MOST_HEADER]
    return " ".join((text if text.isascii() else decode(text.encode(errors="surrogateescape"))).split())


def _decoded(text: str) -> str:
    if "=?" in text:
        text = str(email.policy.default.header_factory("subject", text))
    return clean_name(text).strip()


def _people(message: Message, header: str) -> list[tuple[str, str]]:
    value = _header(message, header)
    # A lone address is taken as it stands, because programs write `Example, Ada <...>` without quotes.
    lone = re.fullmatch(r"([^<>@]*)<([^<>]+)>", value)
    people = [(lone[1].strip().strip('"'), lone[2])] if lone else email.utils.getaddresses([value])
    return [
        (_decoded(name), clean_name(address).strip().lower()) for name, address in people if "@" in address
    ]


def _file_name(part: Message) -> str:
    readable = Message()
    for header in ("content-disposition", "content-type"):
        readable[header] = _header(part, header)
    name = _decoded(readable.get_filename() or "")
    return re.split(r"[/\\]", name)[-1]


def _time(message: Message) -> datetime | None:
    """When the server received it. The Date header is the sender's own claim, and comes second."""
    for text in (_header(message, "received").rpartition(";")[2], _header(message, "date")):
        with contextlib.suppress(ValueError, OverflowError):
            time = email.utils.parsedate_to_datetime(text.strip())
            if 1980 < time.year < 3000:
                return time if time.tzinfo else time.replace(tzinfo=UTC)
    return None


def _set_aside(message: Message) -> str:
    status = _header(message, "x-mozilla-status")
    if re.fullmatch("[0-9a-fA-F]+", status) and int(status, 16) & _DELETED_IN_THUNDERBIRD:
        return "deleted"
    if _header(message, "x-unsent") == "1":
        return "a draft"
    labels = (label.strip().lower() for label in _decoded(_header(message, "x-gmail-labels")).split(","))
    return next((_GMAIL_FOLDERS[label] for label in labels if label in _GMAIL_FOLDERS), "")
