import os
import stat

import pytest

from vinmake.toolchain.errors import ToolchainError
from vinmake.toolchain.folders import cache_folder, home_folder, make_folder


def test_chosen_folders_are_made_absolute(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "lan"))
    monkeypatch.setenv("BRAIN_HOME", "data")
    monkeypatch.setenv("BRAIN_CACHE", "~/tools")
    assert (home_folder(), cache_folder()) == (tmp_path / "data", tmp_path / "lan/tools")


@pytest.mark.parametrize(
    ("uid", "platform", "home", "cache"),
    [
        (0, "linux", "/var/lib/brain", "/var/cache/brain"),
        (1000, "linux", "/home/lan/.local/share/brain", "/home/lan/.cache/brain"),
        (501, "darwin", "/home/lan/Library/Application Support/brain", "/home/lan/Library/Caches/brain"),
    ],
)
def test_defaults_are_the_platforms_usual_places(monkeypatch, uid, platform, home, cache):
    for name in ("BRAIN_HOME", "BRAIN_CACHE", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, "")
    monkeypatch.setenv("HOME", "/home/lan")
    monkeypatch.setattr("os.geteuid", lambda: uid)
    monkeypatch.setattr("sys.platform", platform)
    assert (str(home_folder()), str(cache_folder())) == (home, cache)


def test_new_folders_can_be_passed_through_under_a_strict_umask(tmp_path):
    before = os.umask(0o077)
    try:
        make_folder(tmp_path / "a/b")
    finally:
        os.umask(before)
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (tmp_path, tmp_path / "a", tmp_path / "a/b")]
    assert modes == [0o700, 0o711, 0o711]


def test_a_file_in_the_way_is_named(tmp_path):
    (tmp_path / "home").touch()
    with pytest.raises(ToolchainError, match="/home, but a file is there"):
        make_folder(tmp_path / "home/postgres")
