"""Lays a class out as each source gives it."""

import io
import zipfile
from dataclasses import dataclass, field
from datetime import datetime
from email.message import EmailMessage

from support import PROGRAMS


def program(name="tidy"):
    return (PROGRAMS / "run-for-it" / name / "DiceGame.java").read_bytes()


TIDY = program()


@dataclass(frozen=True)
class Handin:
    name: str
    number: int
    login: str
    files: dict = field(default_factory=lambda: {"DiceGame.java": TIDY})
    time: datetime = datetime(2026, 3, 2, 13, 15)

    @property
    def address(self):
        return f"{self.login}@example.edu"

    @property
    def canvas_name(self):
        first, _, last = self.name.rpartition(" ")
        return "".join(filter(str.isalnum, f"{last}{first}".lower()))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(path, files):
    """A zip if the path says so, else a folder."""
    if path.suffix == ".zip":
        path.write_bytes(zipped(files))
        return path
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (path / name).mkdir(exist_ok=True)
        else:
            (path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def _each(handins, path):
    return {path(one, name): content for one in handins for name, content in one.files.items()}


def moodle(handins, joint="/"):
    return _each(handins, lambda one, name: f"{one.name}_{one.number}_assignsubmission_file{joint}{name}")


def canvas(handins):
    return _each(handins, lambda one, name: f"{one.canvas_name}_{one.number}_9{one.number}_{name}")


def blackboard(handins):
    def stem(one):
        return f"Lab_1_{one.login}_attempt_{one.time:%Y-%m-%d-%H-%M-%S}"

    def receipt(one):
        files = "".join(
            f"\tOriginal filename: {name}\n\tFilename: {stem(one)}_{name}\n\n" for name in one.files
        )
        return f"Name: {one.name} ({one.login})\nAssignment: Lab_1\n\nFiles:\n{files}".encode()

    receipts = {f"{stem(one)}.txt": receipt(one) for one in handins}
    return receipts | _each(handins, lambda one, name: f"{stem(one)}_{name}")


def brightspace(handins, joint="/"):
    def path(one, name):
        time = one.time
        clock = f"{time.hour % 12 or 12}{time:%M} {'PM' if time.hour >= 12 else 'AM'}"
        return f"{one.number}-678 - {one.name} - {time:%b} {time.day}, {time.year} {clock}{joint}{name}"

    return {"index.html": b"<html></html>"} | _each(handins, path)


def folders(handins):
    return _each(handins, lambda one, name: f"{one.name}/{name}")


def message(one, text="Here it is.", **headers):
    letter = EmailMessage()
    usual = {
        "From": f'"{one.name}" <{one.address}>',
        "To": "teacher@example.edu",
        "Subject": "Lab 1",
        "Date": f"{one.time:%d %b %Y %H:%M:%S} +0000",
        "Message-ID": f"<{one.number}.{one.time:%d%H%M}@example.edu>",
    }
    for header, value in (usual | {name.replace("_", "-"): value for name, value in headers.items()}).items():
        letter[header] = value
    letter.set_content(text)
    for name, content in one.files.items():
        letter.add_attachment(content, "application", "octet-stream", filename=name)
    return letter


def emails(handins):
    return {f"{index}.eml": message(one).as_bytes() for index, one in enumerate(handins)}


def mbox(messages):
    start = b"From someone@example.edu Mon Mar  2 13:15:00 2026\n"
    return b"".join(start + letter.as_bytes().replace(b"\nFrom ", b"\n>From ") + b"\n" for letter in messages)


# Each with the kind that it must be taken for.
LAYOUTS = {
    "moodle": ("moodle", moodle),
    "moodle before 4.1": ("moodle", lambda handins: moodle(handins, "_/")),
    "moodle without folders": ("moodle", lambda handins: moodle(handins, "_")),
    "canvas": ("canvas", canvas),
    "blackboard": ("blackboard", blackboard),
    "brightspace": ("brightspace", brightspace),
    "brightspace without folders": ("brightspace", lambda handins: brightspace(handins, " - ")),
    "eml": ("mail", emails),
    "mbox": ("mail", lambda handins: {"Takeout/Mail/Lab.mbox": mbox(map(message, handins))}),
    "folders": ("folder", folders),
}
