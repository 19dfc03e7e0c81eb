import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pdfplumber
import pytest

from brain_contracts.messages import BrainError, TooLargeError, UnavailableError, say
from tests.documents import isolated_jobs as jobs
from tests.toolchain.processes import eventually, first_line, is_running, python_running
from vinmake.documents.pool import CHILDREN_PER_TOOLSET, _close_pools, run_isolated
from vinmake.wording import render

BRAIN = """
import signal
from tests.documents.isolated_jobs import hang
from vinmake.documents.pool import run_isolated

def show(message):
    print(*message.args.values(), flush=True)

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    run_isolated(hang, name="pack.pdf", seconds=600, progress=show)
except KeyboardInterrupt:
    pass
"""


def run(function, *args, seconds=120, **options):
    return run_isolated(function, *args, name="pack.pdf", seconds=seconds, **options)


@pytest.fixture(autouse=True)
def new_children():
    """One that other tests have used may be due to retire."""
    _close_pools()


def test_work_runs_in_one_warm_child():
    assert run(os.getpid) == run(os.getpid) != os.getpid()


def test_progress_arrives_in_order_and_needs_no_listener():
    heard = []
    assert run(jobs.count_pages, 2, progress=heard.append) == 2
    assert heard == [say("test.page", page=1), say("test.page", page=2)]
    assert run(jobs.count_pages, 3) == jobs.count_pages(3) == 3


def test_a_refusal_keeps_its_kind_and_message_and_the_child():
    child = run(os.getpid)
    with pytest.raises(TooLargeError) as refusal:
        run(jobs.refuse)
    assert refusal.value.message == say("test.refused", name="pack.pdf")
    assert run(os.getpid) == child


def test_a_bug_comes_with_the_childs_traceback():
    with pytest.raises(RuntimeError, match=r"(?s)pack\.pdf.*in divide.*ZeroDivisionError"):
        run(jobs.divide, 1, 0)


@pytest.mark.parametrize(
    ("call", "seconds", "code"),
    [
        ([jobs.hang], 0.5, "pool.too_slow"),
        ([jobs.report_forever], 0.5, "pool.too_slow"),
        ([os.abort], 120, "pool.crashed"),
        ([sys.exit, 0], 120, "pool.crashed"),
        ([bytearray, 3 * 2**30], 120, "pool.out_of_memory"),
    ],
)
def test_a_runaway_ends_its_child_and_names_the_file(call, seconds, code):
    child = run(os.getpid)
    with pytest.raises(BrainError) as fault:
        run(*call, seconds=seconds)
    assert fault.value.message.code == code
    assert all("pack.pdf" in render(fault.value.message, language) for language in ("en", "vi", "th"))
    assert not is_running(child)
    assert run(jobs.divide, 6, 3) == 2


def test_a_crash_spares_the_work_beside_it(tmp_path):
    waiting = threading.Event()
    with ThreadPoolExecutor(1) as thread:
        neighbour = thread.submit(run, jobs.wait_for, tmp_path / "go", progress=lambda _: waiting.set())
        assert waiting.wait(120)
        with pytest.raises(BrainError):
            run(os.abort)
        (tmp_path / "go").touch()
    assert neighbour.result() is True


def test_a_child_that_died_while_idle_is_not_blamed_on_the_next_file():
    child = run(os.getpid)
    os.kill(child, signal.SIGKILL)
    assert eventually(lambda: not is_running(child))
    assert run(jobs.divide, 6, 3) == 2


def test_printing_reaches_neither_the_result_nor_the_terminal(capfd):
    content = bytes(range(256)) * 20_000
    assert run(jobs.chatter, content) == content
    assert capfd.readouterr() == ("", "")


def test_each_thread_gets_its_own_answer():
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda number: run(jobs.divide, number * 2, 2), range(500)))
    assert answers == list(range(500))


def test_a_render_does_not_wait_behind_busy_readers(tmp_path):
    busy = threading.Semaphore(0)
    with ThreadPoolExecutor(CHILDREN_PER_TOOLSET) as threads:
        readers = [
            threads.submit(run, jobs.wait_for, tmp_path / "go", progress=lambda _: busy.release())
            for _ in range(CHILDREN_PER_TOOLSET)
        ]
        assert all(busy.acquire(timeout=120) for _ in readers)
        run(os.getpid, tools=("pdf",))
        (tmp_path / "go").touch()
    assert all(reader.result() for reader in readers)


def test_the_pdf_tools_draw_vietnamese_thai_and_both_currency_signs():
    html = "<p style=\"font-family: 'Noto Sans', 'Noto Sans Thai'\">Đường ราคา ₫ ฿</p>"
    with pdfplumber.open(BytesIO(run(jobs.render, html, tools=("pdf",)))) as pdf:
        fonts = {letter["text"]: letter["fontname"].partition("+")[2] for letter in pdf.chars}
    assert (fonts["ờ"], fonts["₫"], fonts["ร"]) == ("Noto-Sans", "Noto-Sans", "Noto-Sans-Thai")
    assert fonts["฿"].startswith("Noto-Sans")


def test_tools_that_cannot_be_installed_are_not_blamed_on_the_file(monkeypatch, tmp_path):
    (tmp_path / "cache").touch()
    monkeypatch.setenv("BRAIN_CACHE", str(tmp_path / "cache"))
    with pytest.raises(UnavailableError) as fault:
        run(os.getpid, tools=("node",))
    assert str(tmp_path / "cache") in render(fault.value.message)


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_a_stuck_child_and_its_programs_end_quietly_with_the_parent(ending):
    with python_running(BRAIN) as brain:
        pids = first_line(brain).split()
        assert [is_running(pid) for pid in pids] == [True, True]
        os.killpg(brain.pid, ending)
        assert brain.communicate() == ("", "")
    assert eventually(lambda: not any(map(is_running, pids)))


def test_the_pool_imports_nothing_heavy():
    with python_running("import sys, vinmake.documents.pool; print(*sys.modules)") as python:
        loaded = set(first_line(python).split())
    assert not loaded & {"langgraph", "sqlalchemy", "weasyprint", "cv2", "psycopg", "openpyxl"}
