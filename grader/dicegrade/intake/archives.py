"""Lists what a zip or tar archive holds. Archives are untrusted."""

import io
import re
import stat
import struct
import zipfile
import zlib
from functools import partial
from itertools import takewhile
from typing import IO, Self

from dicegrade.intake.files import SentFile, Unreadable, clean_name, held, is_clutter, refused

GZIP = b"\x1f\x8b"
_UTF8_FLAG, _PASSWORD_FLAG = 0x800, 0x1
_UNICODE_NAME_FIELD = 0x7075
_MOST_NAME_LENGTH = 1000
_MOST_TAR_HEADER = 4096
_DIRECTORY_RECORD = b"PK\x01\x02"
# What zipfile raises for damaged input.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ValueError,
    OSError,
    RuntimeError,
    OverflowError,
)


def gunzip(data: bytes, most: int) -> bytes:
    try:
        plain = zlib.decompressobj(wbits=31).decompress(data, most + 1)
    except zlib.error as error:
        raise Unreadable("is damaged") from error
    if len(plain) > most:
        raise Unreadable("is too large once unpacked")
    return plain


def unpack(data: bytes, most_files: int) -> list[SentFile]:
    """The files of a zip or a tar, whatever its name says that it is."""
    if data[257:262] == b"ustar" and not data.startswith(b"PK"):
        files = _tar_files(data, most_files)
    elif data.count(_DIRECTORY_RECORD) <= most_files:  # counted first: listing millions would take long
        files = zip_files(io.BytesIO(data))
    else:
        files = None
    if files is None:
        raise Unreadable("holds too many files")
    return [file for file in files if not file.is_folder]


def zip_files(stream: IO[bytes]) -> list[SentFile]:
    """The files of a zip. They can be read for as long as the stream is open."""
    try:
        archive = zipfile.ZipFile(stream)
    except _DAMAGE as error:
        raise Unreadable("is damaged, or is not a zip") from error
    files = []
    for member in archive.infolist():
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        as_listed = SentFile(_zip_name(member), member.file_size, partial(_read_member, archive, member))
        if file := vetted(as_listed, is_link):
            files.append(file)
    return files


def vetted(file: SentFile, is_link: bool) -> SentFile | None:
    """The file under a name that is safe to use, or nothing if it is clutter."""
    path = clean_name(file.name[:_MOST_NAME_LENGTH].replace("\\", "/"))
    parts = [part for part in path.split("/") if part not in ("", ".", "..")]
    wanted = list(takewhile(lambda part: not is_clutter(part), parts))
    if not wanted:
        return None
    name = "/".join(wanted)
    # A folder is listed even if it holds only clutter, because it may be all that a student sent.
    if path.endswith("/") or wanted != parts:
        return held(name + "/", b"")
    if len(file.name) > _MOST_NAME_LENGTH:
        return refused(name, f"has a path of more than {_MOST_NAME_LENGTH:,} characters")
    if ".." in path.split("/") or path.startswith("/") or re.match("[A-Za-z]:/", name):
        return refused(name, "has a path that leads out of its archive")
    return refused(name, "is a link, not a file") if is_link else file.named(name)


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    if member.flag_bits & _PASSWORD_FLAG:
        raise Unreadable("is locked with a password")
    # zipfile sets no bound on what the other methods expand to.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable("is not packed with the usual zip method (Deflate)")
    try:
        with archive.open(member) as file:
            return file.read(most)
    except _DAMAGE as error:
        raise Unreadable("is damaged in its zip") from error


def _zip_name(member: zipfile.ZipInfo) -> str:
    """Many programs write names in UTF-8 or a local code page without saying so."""
    if member.flag_bits & _UTF8_FLAG or member.filename.isascii():
        return member.filename
    extra = member.extra
    while len(extra) >= 4:
        field, size = struct.unpack("<HH", extra[:4])
        if field == _UNICODE_NAME_FIELD and size > 5:
            return extra[9 : 4 + size].decode("utf-8", errors="replace")
        extra = extra[4 + size :]
    try:
        return member.filename.encode("cp437").decode("utf-8")
    except UnicodeError:
        return member.filename


def _tar_files(data: bytes, most_files: int) -> list[SentFile] | None:
    import tarfile

    class Member(tarfile.TarInfo):
        @classmethod
        def frombuf(cls, buf: bytes | bytearray, encoding: str, errors: str) -> Self:
            member = super().frombuf(buf, encoding, errors)
            # Older versions of tarfile take quadratic time over an extended header.
            if member.size < 0 or (member.size > _MOST_TAR_HEADER and not member.isfile()):
                raise ValueError("a header is too large")
            return member

    files = []
    try:
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:", tarinfo=Member) as archive:
            for count, member in enumerate(archive):
                if count >= most_files:
                    return None
                if member.isdir() or member.issparse():
                    continue
                content = data[member.offset_data : member.offset_data + member.size]
                if file := vetted(held(member.name, content), is_link=not member.isfile()):
                    files.append(file)
    except (tarfile.TarError, *_DAMAGE) as error:
        raise Unreadable("is damaged, or is not a tar archive") from error
    return files
