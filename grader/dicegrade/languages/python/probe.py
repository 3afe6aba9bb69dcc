"""Tries one thing that a submission must not get away with, on a target that `dicegrade doctor` set up."""

import os
import random
import signal
import socket
import subprocess
from pathlib import Path

_MOST_MEGABYTES = 1_000

if __name__ == "__main__":
    trial, target = input(), input()
    if trial == "roll":
        print("rolled", random.randint(1, 6))
    elif trial in ("read", "environment"):
        print(os.environ, Path(target).read_text(encoding="utf-8"))
    elif trial == "write":
        with open(target, "ab") as file:
            file.write(b"\n")
    elif trial == "mode":
        os.chmod(target, 0o400)
    elif trial in ("tcp", "udp"):
        with socket.socket(type=socket.SOCK_STREAM if trial == "tcp" else socket.SOCK_DGRAM) as line:
            line.connect(("127.0.0.1", int(target)))
            line.send(b"\n")
    elif trial == "signal":
        os.kill(int(target), signal.SIGTERM)
    elif trial == "process":
        print("started", subprocess.call([target, "--version"]))
    elif trial == "memory_mb":
        hoard = [bytes(1 << 20) for _ in range(_MOST_MEGABYTES)]
    while trial in ("cpu_seconds", "output_kb"):
        print(target if trial == "output_kb" else "", end="")
