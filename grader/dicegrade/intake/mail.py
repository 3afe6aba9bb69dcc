"""An mbox file, or a folder of .eml files."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from email.errors import MessageError
from functools import partial
from itertools import chain, pairwise
from typing import IO

from dicegrade.errors import UsageError
from dicegrade.formats.text import listing
from dicegrade.intake.download import Attempt, Download, Origin, Sender, stray
from dicegrade.intake.files import MB, SentFile, Unreadable, held, is_clutter
from dicegrade.intake.letters import Letter, read_letter

MOST_MESSAGE_BYTES = 50 * MB
MOST_MESSAGES = 20_000
MOST_ZIPPED_MAILBOX_BYTES = 200 * MB

_CONVERT_MSG = (
    "Outlook's .msg format cannot be read. Save the mail as .eml, with Download in Outlook on the web, "
    "or convert it with `msgconvert *.msg`."
)
# A line of a message's text can start with "From " too, but has no date, and no header follows it.
_MESSAGE_START = re.compile(
    rb"From (?:- *\r?$|.*\d:\d\d.*\d{4}|\S+@\S+ *\r?$)"
    rb"|From(?: .*|\r)?\n(?i:(?:X|ARC|DKIM|Content|Authentication)-[\w-]+"
    rb"|From|To|Date|Subject|Received|Return-Path|Delivered-To|Message-ID|MIME-Version):",
    re.MULTILINE,
)
_ENDS_IN_CR_ALONE = re.compile(rb"[\r\n]*[^\r\n]+\r[^\r\n]")
_QUOTED_FROM = re.compile(rb">+From ")


def is_mail(file: SentFile) -> bool:
    return not file.is_folder and (file.suffix in (".eml", ".msg", ".mbox", ".mbx") or _is_mbox(file))


def read(files: list[SentFile], spool: IO[bytes]) -> Download:
    """Attachments are kept in `spool`, and can be read for as long as it is open."""

    def keep(name: str, content: bytes) -> SentFile:
        start, size = spool.seek(0, io.SEEK_END), len(content)
        spool.write(content)

        def fetch(most: int) -> bytes:
            spool.seek(start)
            return spool.read(min(most, size))

        return SentFile(name, size, fetch)

    letters, strays = [], []
    for file in sorted(files, key=lambda file: file.name):
        if file.suffix == ".msg":
            strays.append(f"{file.name} was not read. {_CONVERT_MSG}")
        elif is_mail(file):
            for place, message in _messages(file):
                try:
                    if isinstance(message, Unreadable):
                        raise message
                    letters.append((place, read_letter(message, keep)))
                except Unreadable as fault:
                    strays.append(f"{place} {fault}, so it was not read.")
                except (RecursionError, ValueError, LookupError, TypeError, AttributeError, MessageError):
                    strays.append(f"{place} is damaged, so it was not read.")
                if len(letters) > MOST_MESSAGES:
                    raise UsageError(
                        f"there are more than {MOST_MESSAGES:,} messages. Export only this assignment's mail."
                    )
        elif not file.is_folder and file.suffix != ".msf":  # Thunderbird's index
            strays.append(stray(file))
    if not letters and any(file.suffix == ".msg" for file in files):
        raise UsageError(_CONVERT_MSG)
    return _by_sender(letters, strays)


def _is_mbox(file: SentFile) -> bool:
    try:
        may_be = file.suffix in ("", ".mbox", ".mbx") or "/" not in file.name
        opening = file.fetch(300).lstrip(b"\xef\xbb\xbf\r\n") if may_be else b""
        return bool(_MESSAGE_START.match(re.sub(rb"\r+\n?", b"\n", opening)))
    except Unreadable:
        return False


def _messages(file: SentFile) -> Iterator[tuple[str, bytes | Unreadable]]:
    """Each message, with words that say where it is."""
    try:
        if not _is_mbox(file):
            yield file.name, file.read(MOST_MESSAGE_BYTES)
            return
        with (
            open(file.path, "rb") if file.path else io.BytesIO(file.read(MOST_ZIPPED_MAILBOX_BYTES)) as stream
        ):
            for number, message in enumerate(_split_mbox(stream), 1):
                yield f"Message {number} of {file.name}", message
    except Unreadable as fault:
        yield file.name, fault


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """The first line tells how lines end. Elsewhere a lone CR may be part of an attachment."""
    newline = None if _ENDS_IN_CR_ALONE.match(stream.read(300).removeprefix(b"\xef\xbb\xbf")) else "\n"
    stream.seek(0)
    with io.TextIOWrapper(stream, "latin-1", newline=newline) as text:
        for line in iter(partial(text.readline, MB), ""):
            yield line.replace("\r\r\n", "\r\n").encode("latin-1")


def _split_mbox(stream: IO[bytes]) -> Iterator[bytes | Unreadable]:
    """The standard library would open the mailbox for writing, and split at any line that starts "From "."""
    message = bytearray()

    def finished() -> bytes | Unreadable:
        if len(message) <= MOST_MESSAGE_BYTES:
            return bytes(message)
        sender = read_letter(bytes(message[:50_000]), lambda name, _: held(name, b"")).address
        return Unreadable(f"(from {sender}) is larger than the limit of {MOST_MESSAGE_BYTES // MB} MB")

    started = False
    for line, following in pairwise(chain(_lines(stream), [b""])):
        opening = line[:300] if started else line[:300].removeprefix(b"\xef\xbb\xbf")
        if opening.startswith(b"From") and _MESSAGE_START.match(opening + following[:300]):
            if started:
                yield finished()
            message.clear()
            started = True
        elif len(message) <= MOST_MESSAGE_BYTES:
            message += line[1:] if _QUOTED_FROM.match(line) else line
    yield finished()


def _by_sender(placed: list[tuple[str, Letter]], strays: list[str]) -> Download:
    instructor = _instructor([letter for _, letter in placed])
    by_address: dict[str, dict[object, Letter]] = {}
    for place, outer in placed:
        for letter in _as_handed_in(outer, instructor):
            attached = listing(file.name for file in _all_files(letter)) or "nothing attached"
            if letter.set_aside or (letter.address == instructor and instructor):
                why = f"it is {letter.set_aside or 'your own'}"
                strays.append(f"{place} (from {letter.address}, with {attached}) was passed over: {why}.")
            elif not letter.address:
                strays.append(f"{place} (with {attached}) has no sender, so it belongs to no student.")
            else:
                # The same message is in a mailbox twice if it has two labels.
                same = (
                    letter.message_id or place,
                    tuple((file.name, file.size) for file in _all_files(letter)),
                )
                by_address.setdefault(letter.address, {}).setdefault(same, letter)
    senders = (_sender(address, list(letters.values())) for address, letters in by_address.items())
    return Download("mail", tuple(senders), tuple(strays))


def _instructor(letters: list[Letter]) -> str:
    """The address that most senders wrote to."""
    senders = {letter.address for letter in letters}
    written_to = Counter(
        to for _, to in {(letter.address, to) for letter in letters for to in letter.recipients}
    )
    ranked = written_to.most_common(2)
    if not ranked or (len(ranked) == 2 and ranked[0][1] == ranked[1][1]):
        return ""
    address, count = ranked[0]
    return address if count >= 2 and count * 2 >= len(senders) else ""


def _as_handed_in(letter: Letter, instructor: str) -> Iterator[Letter]:
    """A message that only passes students' mail on stands for the messages inside it."""
    authors = {inner.address for inner in letter.forwarded} - {letter.address, instructor}
    if len(authors) > 1 or (authors and letter.address == instructor):
        yield from letter.forwarded
        if letter.files:
            yield replace(letter, forwarded=())
    else:
        yield letter


def _all_files(letter: Letter) -> list[SentFile]:
    own = [file for file in letter.files if not is_clutter(file.name)]
    inner = (file for forwarded in letter.forwarded for file in _all_files(forwarded))
    return own + [file.named(f"forwarded/{file.name}") for file in inner]


def _sender(address: str, letters: list[Letter]) -> Sender:
    letters.sort(key=lambda letter: letter.time or datetime.min.replace(tzinfo=UTC))
    name = next((letter.name for letter in reversed(letters) if letter.name), address)
    return Sender(address, name, address, tuple(map(_attempt, letters)))


def _attempt(letter: Letter) -> Attempt:
    files = tuple(_all_files(letter))
    others = sorted({inner.address for inner in letter.forwarded if inner.files} - {letter.address, ""})
    passed_on = f"Their message passes on files from {listing(others)}." if others else ""
    in_text = "A message has code in its text and nothing attached. Ask for the file."
    doubts = (in_text,) if letter.quotes_code and not files else ()
    origin = Origin(address=letter.address, subject=letter.subject, message_id=letter.message_id)
    return Attempt(files, letter.time, origin=origin, doubts=doubts, unsure_who=passed_on)
