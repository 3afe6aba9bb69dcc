import io
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegrade.intake import mail
from dicegrade.intake.files import MB, held
from intake.layouts import TIDY, Handin, mbox, message

ADA = Handin("Ada Example", 1, "ada")
BO = Handin("Bo Sample", 2, "bo")
TEACHER = Handin("Dr Teacher", 3, "teacher", {})


def read(data, name="Inbox"):
    return mail.read([held(name, data)], io.BytesIO())


def sent(download):
    return {
        sender.id: [{file.name: file.read(MB) for file in attempt.files} for attempt in sender.attempts]
        for sender in download.senders
    }


def test_one_address_is_one_student_and_a_repeated_message_is_one_attempt():
    later = replace(ADA, login="ADA", time=datetime(2026, 3, 3), files={"B.java": b"b"})
    download = read(mbox(map(message, [later, ADA, ADA])))
    assert sent(download) == {"ada@example.edu": [{"DiceGame.java": TIDY}, {"B.java": b"b"}]}


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r", b"\r\r\n", b" \n"])
@pytest.mark.parametrize("name", ["Inbox", "class.mbox"])
def test_a_mailbox_reads_the_same_with_any_line_ends(line_end, name):
    saved = mbox([message(ADA), message(BO)]).replace(b"\r\n", b"\n").replace(b"\n", line_end)
    assert sent(read(saved, name)) == {one.address: [{"DiceGame.java": TIDY}] for one in (ADA, BO)}


def test_the_servers_time_counts_before_the_senders():
    letter = message(ADA, Received="from a by b; Tue, 3 Mar 2026 08:00:00 -0000")
    assert read(mbox([letter])).senders[0].attempts[0].time == datetime(2026, 3, 3, 8, tzinfo=UTC)


@pytest.mark.parametrize(
    "headers", [{"X_Gmail_Labels": "Opened,Sent"}, {"X_Gmail_Labels": "Trash"}, {"X_Mozilla_Status": "0009"}]
)
def test_sent_and_deleted_mail_is_listed_and_not_graded(headers):
    download = read(mbox([message(ADA), message(BO, **headers)]))
    assert list(sent(download)) == [ADA.address]
    assert (
        "Message 2 of Inbox (from bo@example.edu, with DiceGame.java) was passed over" in download.strays[0]
    )


def test_the_instructors_reply_is_not_a_submission():
    download = read(mbox([message(ADA), message(BO), message(TEACHER, To=ADA.address)]))
    assert list(sent(download)) == [ADA.address, BO.address]


def test_students_who_write_to_each_other_are_not_taken_for_the_instructor():
    download = read(mbox([message(ADA, To=f"{TEACHER.address}, {BO.address}"), message(BO)]))
    assert list(sent(download)) == [ADA.address, BO.address]


def test_mail_that_an_assistant_passes_on_belongs_to_its_authors():
    outer = message(Handin("An Assistant", 4, "assistant", {}))
    for one in (ADA, BO):
        outer.add_attachment(message(one))
    assert sent(read(mbox([outer]))) == {one.address: [{"DiceGame.java": TIDY}] for one in (ADA, BO)}


def test_a_student_who_forwards_a_message_keeps_it_and_is_pointed_out():
    outer = message(replace(ADA, files={}))
    outer.add_attachment(message(BO))
    download = read(outer.as_bytes(), "a.eml")
    assert sent(download) == {ADA.address: [{"forwarded/DiceGame.java": TIDY}]}
    assert download.senders[0].attempts[0].unsure_who == "Their message passes on files from bo@example.edu."


@pytest.mark.parametrize(
    "naming",
    [
        "filename*=UTF-8''%C3%9Cbung.java",
        "filename*0*=UTF-8''%C3%9Cbu;\n filename*1*=ng.java",
        'filename="=?UTF-8?B?w5xidW5nLmphdmE=?="',
        'filename="Übung.java"',
        'filename="../../Übung.java"',
    ],
)
def test_names_are_read_in_every_form(naming):
    raw = f"From: Núñez, José <J@example.edu>\nContent-Disposition: inline; {naming}\n\nclass A {{}}\n"
    download = read(raw.encode(), "a.eml")
    assert sent(download) == {"j@example.edu": [{"Übung.java": b"class A {}\n"}]}
    assert download.senders[0].name == "Núñez, José"


def test_an_unquoted_from_line_does_not_split_a_message():
    data = mbox([message(ADA, "Hello.\n\nFrom now on I use loops.\n")]).replace(b">From", b"From")
    download = read(data)
    assert (sent(download), download.strays) == ({ADA.address: [{"DiceGame.java": TIDY}]}, ())


def test_a_message_past_the_limit_is_listed_with_its_sender(monkeypatch):
    monkeypatch.setattr(mail, "MOST_MESSAGE_BYTES", MB)
    download = read(mbox([message(replace(ADA, files={"a.zip": bytes(MB)})), message(BO)]))
    assert list(sent(download)) == [BO.address]
    assert "(from ada@example.edu) is larger than the limit of 1 MB" in download.strays[0]


def test_an_outlook_file_among_others_is_listed_with_the_way_to_convert_it():
    download = mail.read([held("a.eml", message(ADA).as_bytes()), held("b.msg", b"\xd0\xcf")], io.BytesIO())
    assert "b.msg was not read" in download.strays[0] and "msgconvert" in download.strays[0]


_WORDS = st.text("abcXYZéßЖ李", min_size=1, max_size=30)
_FILES = st.dictionaries(_WORDS.map("{}.java".format), st.binary(max_size=200), max_size=3)
_TEXTS = st.lists(st.sampled_from(["From me", ">From me", "", "--", "From: x@example.edu", "é"])).map(
    "\n".join
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(_WORDS, _FILES, _TEXTS), min_size=1, max_size=4), st.sampled_from([b"\n", b"\r\n"]))
def test_every_attachment_comes_back_to_its_sender(people, line_end):
    handins = [(Handin(name, n, f"s{n}", files), text) for n, (name, files, text) in enumerate(people)]
    download = read(mbox(message(one, text) for one, text in handins).replace(b"\n", line_end))
    assert sent(download) == {one.address: [one.files] for one, _ in handins}


_NOISE = st.sampled_from(
    [b"", b"\n", b"\xff", b"\0", b"=?x?B?", b'"', b"<", b"*=", b";", b"(", b"=?utf-8?Q?=0A?="]
)


@pytest.mark.full
@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.tuples(st.integers(0, 700), st.integers(0, 9), _NOISE), max_size=5))
def test_a_damaged_message_is_accounted_for_and_harms_no_other(changes):
    letter = message(replace(ADA, files={"Ü.java": b"a"}))
    letter.set_boundary("cut")
    damaged = bytearray(letter.as_bytes())
    for place, length, noise in changes:
        damaged[place % len(damaged) : place % len(damaged) + length] = noise
    download = mail.read([held("a.eml", bytes(damaged)), held("b.eml", message(BO).as_bytes())], io.BytesIO())
    assert sent(download)[BO.address] == [{"DiceGame.java": TIDY}]
    assert len(download.senders) + len(download.strays) == 2


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
@pytest.mark.parametrize("start", [b"From ", b"From", b"From - ", b"From MAILER-DAEMON"])
def test_messages_are_told_apart_whatever_the_line_between_them_says(start, line_end):
    letters = (message(one, "From \nhere on\nFrom me\nNote: it works.") for one in (ADA, BO))
    data = b"".join(start + b"\n" + letter.as_bytes() + b"\n" for letter in letters)
    download = read(data.replace(b"\n", line_end))
    assert sent(download) == {one.address: [{"DiceGame.java": TIDY}] for one in (ADA, BO)}
