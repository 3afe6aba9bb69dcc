"""Drafts a reply to a student's message. Nothing is ever sent."""

import hashlib
import re
from email.header import Header
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.utils import formataddr

from dicegrade.formats.text import printable
from dicegrade.intake.download import Origin
from dicegrade.model.entry import Entry
from dicegrade.report.grade_lines import grade_lines

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")


def reply(entry: Entry, origin: Origin, feedback: str) -> bytes:
    subject = origin.subject or entry.result.title
    subject = " ".join((subject if subject.lower().startswith("re:") else f"Re: {subject}").split())
    page = feedback.encode(errors="replace")
    # A fixed boundary makes the same grade give the same file.
    message = MIMEMultipart(boundary=f"=_{hashlib.sha256(page).hexdigest()[:24]}")
    message["Subject"] = (
        subject if subject.isascii() else Header(subject, "utf-8", header_name="Subject").encode()
    )
    if _MESSAGE_ID.fullmatch(origin.message_id):
        message["In-Reply-To"] = message["References"] = origin.message_id
    message["X-Unsent"] = "1"  # opens it as a draft
    message.attach(MIMEText(_text(entry), "plain", "utf-8"))
    attachment = MIMEText(page.decode(), "html", "utf-8")
    attachment.add_header("Content-Disposition", "attachment", filename="feedback.html")
    message.attach(attachment)
    return _to(entry.student, origin.address) + message.as_bytes(policy=message.policy.clone(linesep="\r\n"))


def _to(name: str, address: str) -> bytes:
    """An address is never an encoded word. One that is not ASCII goes in UTF-8, as in RFC 6532."""
    is_named = address.isascii() and name != address
    return f"To: {formataddr((name, address)) if is_named else address}\r\n".encode(errors="replace")


def _text(entry: Entry) -> str:
    result = entry.result
    lines = [f"Your grade for {result.title} is {result.total_in_words}.", *grade_lines(result)]
    return printable(
        "\n".join([*lines, "", "The attached page shows the details. Open it in a browser.", ""])
    )
