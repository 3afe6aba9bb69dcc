"""What is left running once a grader has been ended."""

import signal

import psutil


def survivors(grader, how):
    family = grader.children(recursive=True)
    grader.send_signal(getattr(signal, how))
    grader.communicate()
    _, alive = psutil.wait_procs(family, timeout=10)
    return [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]
