"""Starting and watching real processes."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

BACKEND = Path(__file__).parents[2]


@contextmanager
def python_running(script, *args, **options):
    """A Python in its own process group, as a shell would start it. It is killed at the end."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [sys.executable, "-c", script, *map(str, args)]
    with subprocess.Popen(command, text=True, cwd=BACKEND, process_group=0, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def first_line(process):
    line = process.stdout.readline()
    assert line, process.stderr.read()
    return line.strip()


def is_running(pid):
    """A process that has ended but that nobody has waited for does not count."""
    if sys.platform == "linux":
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False
    return subprocess.run(["ps", "-p", str(pid)], capture_output=True).returncode == 0


def eventually(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False
