"""The line to the grader. Events travel inside the program's output, so their order is exact."""

import os
from binascii import a2b_base64, b2a_base64
from collections import deque
from os import _exit, write

ANYWHERE = -1
_MOST_BYTES_HELD = 1 << 16

Answers = deque[tuple[int, str]]  # each with the site that it is for


class Wire:
    def __init__(self) -> None:
        # Copies, so that the program may close or replace the standard three.
        self._in, self._out = open(os.dup(0), "rb"), os.dup(1)  # noqa: SIM115
        self.held = bytearray()
        self.mark = b""

    def receive(self) -> str:
        line = self._in.readline()
        if not line:
            _exit(0)
        return line.decode().rstrip("\r\n")

    def plan(self) -> tuple[Answers, Answers]:
        """The keys and the values that the grader sends ahead, as in `k3:Ug== v-1:0.5 /0,1,1,`."""
        listed, _, order = self.receive().rpartition("/")
        keys: Answers = deque()
        values: Answers = deque()
        answers = {}
        for place, word in enumerate(listed.split()):
            site, _, text = word[1:].partition(":")
            answers[str(place)] = (keys if word[0] == "k" else values).append, (int(site), text)
        for number in order.split(",")[:-1]:
            add, answer = answers[number]
            add(answer)
        return keys, values

    def print(self, data: bytes) -> None:
        self.held += data
        if len(self.held) > _MOST_BYTES_HELD:
            self._flush()

    def marked(self, event: str) -> bytes:
        return self.mark + event.encode() + self.mark

    def event(self, text: str) -> None:
        self.held += self.marked(text)

    def finish(self, text: str) -> None:
        """Sends an event after which it is the grader's turn to speak."""
        self.event(text + " \1")
        self._flush()

    def _flush(self) -> None:
        while self.held:
            del self.held[: write(self._out, bytes(self.held))]


def encode(text: str) -> str:
    return b2a_base64(text.encode(errors="replace"), newline=False).decode()


def decode(word: str) -> str:
    return a2b_base64(word).decode()
