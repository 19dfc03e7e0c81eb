import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from vinmake.toolchain.errors import ToolchainError
from vinmake.toolchain.folders import cache_folder
from vinmake.toolchain.programs import ensure, environment


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    """No programs yet, but the usual cache's downloads, so that installing needs no connection."""
    ensure("postgres")
    if fetched := shutil.which("micromamba", path=cache_folder() / "programs"):
        monkeypatch.setenv("PATH", fetched.removesuffix("/micromamba"), prepend=os.pathsep)
    monkeypatch.setenv(
        "CONDA_PKGS_DIRS", os.environ.get("CONDA_PKGS_DIRS", f"{cache_folder()}/micromamba/pkgs")
    )
    monkeypatch.setenv("MAMBA_OFFLINE", "true")
    monkeypatch.setenv("BRAIN_CACHE", str(tmp_path))
    return tmp_path


def postgres_version(prefix):
    return subprocess.check_output([prefix / "bin/postgres", "--version"], text=True)


def test_callers_at_the_same_moment_share_one_install(empty_cache, capsys):
    with ThreadPoolExecutor(3) as callers:
        versions = list(callers.map(lambda _: postgres_version(ensure("postgres")), range(3)))
    assert all("(PostgreSQL) 18" in version for version in versions)
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("Fetching postgresql")) == ("", 1)


def test_an_interrupted_install_is_done_again(empty_cache):
    half_made = empty_cache / "programs/postgres/bin/postgres"
    half_made.parent.mkdir(parents=True)
    half_made.touch()
    assert "(PostgreSQL) 18" in postgres_version(ensure("postgres"))


def test_a_failed_install_points_to_its_log_and_is_not_remembered(empty_cache, monkeypatch):
    monkeypatch.setenv("CONDA_PKGS_DIRS", str(empty_cache / "nothing-downloaded"))
    for _ in range(2):
        with pytest.raises(ToolchainError, match=r"could not fetch its poppler programs.*poppler\.log"):
            ensure("poppler")
    assert (empty_cache / "programs/poppler.log").read_text()


def test_a_child_finds_the_programs_and_this_process_is_unchanged():
    before = dict(os.environ)
    variables = environment("ocr", "pdf")
    assert shutil.which("tesseract", path=variables["PATH"]) == str(ensure("ocr") / "bin/tesseract")
    assert dict(os.environ) == before


def test_a_command_runs_with_a_groups_programs():
    command = [sys.executable, "-m", "vinmake.toolchain", "node", "node", "--version"]
    assert subprocess.check_output(command, text=True).startswith("v24.")
