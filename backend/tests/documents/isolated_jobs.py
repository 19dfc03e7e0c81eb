"""Work for the pool's children, well and badly behaved."""

import os
import re
import subprocess
import sys
from pathlib import Path

from brain_contracts.messages import TooLargeError, say
from tests.toolchain.processes import eventually
from vinmake.documents.pool import report


def count_pages(pages):
    for page in range(1, pages + 1):
        report(say("test.page", page=page))
    return pages


def refuse():
    raise TooLargeError(say("test.refused", name="pack.pdf"))


def divide(number, by):
    return number / by


def hang():
    """Starts a program, then spins in native code, where no other thread gets a turn."""
    program = subprocess.Popen(["sleep", "600"])
    report(say("test.started", child=os.getpid(), program=program.pid))
    re.match(r"(a+)+$", "a" * 99 + "!")


def report_forever():
    while True:
        report(say("test.busy"))


def chatter(content):
    print("a library's warning")
    os.write(1, b"\xff" * 200_000)
    os.write(2, b"and another")
    return content + sys.stdin.buffer.read()


def wait_for(path):
    report(say("test.waiting"))
    return eventually(Path(path).exists)


def render(html):
    from weasyprint import HTML

    return HTML(string=html).write_pdf()
