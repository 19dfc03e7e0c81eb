"""What the benchmarks of a running Brain share. They borrow the tests' staff and mail."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).parent.parent / "backend"))

from tests.factory import Factory
from vinmake import bootstrap
from vinmake.runtime.config import Config

BRAIN = Path(sys.executable).with_name("brain")


@contextmanager
def new_home(**config):
    with tempfile.TemporaryDirectory(prefix="brain-bench-") as folder:
        Path(folder).chmod(0o755)
        Path(folder, "config.yaml").write_text(json.dumps(config))
        yield Path(folder)


def environment(home):
    """With nothing that could point at real data, or at a paid model."""
    foreign = re.compile("BRAIN_(?!CACHE)|ANTHROPIC_|OPENAI_")
    return {name: value for name, value in os.environ.items() if not foreign.match(name)} | {
        "BRAIN_HOME": str(home)
    }


@contextmanager
def running(home, *command, core=None):
    """Gives the process once it has said that it is ready, and the line in which it did."""
    pinned = [] if core is None else ["taskset", "--cpu-list", str(core)]
    with subprocess.Popen(
        [*pinned, BRAIN, *command],
        env=environment(home),
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process, process.stdout.readline()
        finally:
            process.terminate()


@contextmanager
def served_factory(**config):
    """`brain serve` in its own process, on embedded Postgres with its usual durability."""
    with (
        new_home(**config) as home,
        bootstrap.open_brain(home, Config.model_construct()) as services,
        running(home, "serve", "--port", "0") as (process, line),
    ):
        factory = Factory(re.search(r"http://[\d.:]+", line)[0], services)
        factory.process = process
        yield factory


def timed(work, times):
    """Milliseconds for each run, after one that warms up."""
    work()
    taken = []
    for _ in range(times):
        started = time.perf_counter()
        work()
        taken.append((time.perf_counter() - started) * 1000)
    return taken


def p95(values):
    return sorted(values)[-1 - len(values) // 20]


def report(what, milliseconds, target):
    verdict = "met" if p95(milliseconds) <= target else "MISSED"
    figures = f"median {median(milliseconds):.0f} ms, 95th percentile {p95(milliseconds):.0f} ms"
    print(f"{what}: {figures} of {len(milliseconds)} (target {target}: {verdict})", flush=True)
