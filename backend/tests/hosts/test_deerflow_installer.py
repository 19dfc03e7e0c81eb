"""With the real uv, offline: the host and the package that goes into it are miniatures."""

import json
import subprocess
import sys
import tomllib
from contextlib import nullcontext

import pytest
import yaml
from typer.testing import CliRunner

from brain_contracts.messages import BrainError
from vinmake.cli.commands import app
from vinmake.hosts.deerflow import installer
from vinmake.hosts.deerflow.installer.entries import ENTRY_POINT, MIDDLEWARE, HostSettings
from vinmake.hosts.deerflow.installer.package import uv
from vinmake.hosts.deerflow.installer.staging import staged

CONFIG = """\
# The operator's notes
models:
- name: "own"   # quoted, and not indented
  api_key: $OWN_KEY
suggestions:
  enabled: true  # follow-ups
memory:
  enabled: false

# plugins:
#   - name: example
"""
PROJECT = '[project]\nname = "{}"\nversion = "1"\nrequires-python = ">=3.11"\n'


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


def files_of(folder):
    skipped = {".venv", "__pycache__", "extension-manager.lock"}
    paths = [path for path in folder.rglob("*") if path.is_file() and not skipped & set(path.parts)]
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def config_of(host):
    return yaml.safe_load((host / "config.yaml").read_text())


def installed(host):
    """What the host's own Python finds, after the sync that each of its starts does."""
    program = "import vinmake; print(vinmake.EDITION)"
    subprocess.run([uv(), "sync", "--locked", "--quiet"], cwd=host / "backend", check=True)
    found = subprocess.run([host / "backend/.venv/bin/python", "-c", program], capture_output=True, text=True)
    return found.stdout.strip()


@pytest.fixture
def source(tmp_path, monkeypatch):
    backend = '[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n'
    layout = '[tool.uv.build-backend]\nmodule-name = "vinmake"\nmodule-root = ""\n'
    folder = tmp_path / "source"
    write(folder, {"pyproject.toml": PROJECT.format("vinmake-brain") + backend + layout})
    write(
        folder / "vinmake",
        {
            "__init__.py": "EDITION = 1",
            "api/routers.py": "",
            "bootstrap.py": "def load_registry(): pass",
            "hosts/deerflow/takeover.py": "",
        },
    )
    monkeypatch.setattr(installer, "staged", lambda: nullcontext(folder))
    return folder


@pytest.fixture
def host(tmp_path, monkeypatch, source):
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("BRAIN_HOME", str(tmp_path / "brain"))
    folder = tmp_path / "deer-flow"
    project = PROJECT.format("deer-flow") + "[dependency-groups]\nextensions = []\n"
    project += '[tool.uv]\ndefault-groups = ["extensions"]\n'
    write(
        folder,
        {"config.yaml": CONFIG, "backend/pyproject.toml": project, "backend/deerflow/extensions.py": ""},
    )
    subprocess.run([uv(), "sync", "--quiet", "--python", sys.executable], cwd=folder / "backend", check=True)
    return folder


def test_installing_twice_and_removing_leaves_every_byte_as_it_was(host, tmp_path):
    write(tmp_path, {"brain/files/a": "the factory's data"})
    (host / "config.yaml").chmod(0o640)
    before = files_of(host)

    printed = CliRunner().invoke(app, ["deerflow", "install", str(host)], catch_exceptions=False).output
    once = files_of(host)
    installer.install(host, {})

    config = config_of(host)
    assert files_of(host) == once
    assert installed(host) == "1"
    assert [(each["use"], each["config"]) for each in config["plugins"]] == [
        (ENTRY_POINT, {"home": str(tmp_path / "brain"), "other_messages": "refuse"})
    ]
    assert json.loads(once["extensions_config.json"]) == {"middlewares": [MIDDLEWARE]}
    assert {config[name]["enabled"] for name in ("suggestions", "memory", "summarization")} == {False}
    assert "model: suggestions, summarization." in printed
    assert config["models"] == [{"name": "own", "api_key": "$OWN_KEY"}]
    assert once["config.yaml"].count(b"#") == CONFIG.count("#")
    assert "backend/.deer-flow/integrations/skills/brain/generate-bom/SKILL.md" in once
    assert (host / ".deer-flow/brain-install.json").stat().st_mode & 0o077 == 0

    assert [installer.remove(host), installer.remove(host)] == [True, False]
    assert files_of(host) == before
    assert (host / "config.yaml").stat().st_mode & 0o777 == 0o640
    assert installed(host) == ""
    assert (tmp_path / "brain/files/a").exists()


def test_an_upgrade_keeps_the_options_and_what_the_operator_switched_on_again(host, source):
    installer.install(host, {"other_messages": "pass", "home": "/srv/brain"})
    text = (host / "config.yaml").read_text()
    write(host, {"config.yaml": text.replace("memory:\n  enabled: false", "memory:\n  enabled: true")})
    write(source, {"vinmake/__init__.py": "EDITION = 22"})

    installer.install(host, {})

    assert installed(host) == "22"
    assert config_of(host)["plugins"][0]["config"] == {"home": "/srv/brain", "other_messages": "pass"}
    assert config_of(host)["memory"] == {"enabled": True}


@pytest.mark.parametrize("upgraded", [False, True])
def test_removing_keeps_what_was_edited_since(host, upgraded):
    write(host, {"extensions_config.json": '{"middlewares": ["own:Guard"]}'})
    installer.install(host, {})
    for name, line in (
        ("config.yaml", "# Added later\nlog_level: debug\n"),
        ("backend/pyproject.toml", "# Mine\n"),
    ):
        write(host, {name: (host / name).read_text() + line})
    write(
        host, {"extensions_config.json": json.dumps({"middlewares": ["own:Guard", MIDDLEWARE], "skills": {}})}
    )
    if upgraded:
        installer.install(host, {})

    installer.remove(host)

    assert config_of(host) == yaml.safe_load(CONFIG) | {"log_level": "debug"}
    assert (host / "config.yaml").read_text().count("#") == CONFIG.count("#") + 1
    assert json.loads((host / "extensions_config.json").read_text()) == {
        "middlewares": ["own:Guard"],
        "skills": {},
    }
    assert "# Mine" in (host / "backend/pyproject.toml").read_text()
    assert installed(host) == ""


def test_the_middleware_joins_the_list_that_the_host_reads(host):
    own = CONFIG + "extensions:\n  middlewares: [own:Guard]\nplugins:\n  - use: own:install  # ours\n"
    write(host, {"live.yaml": own.replace("\n", "\r\n"), ".env": "DEER_FLOW_CONFIG_PATH=live.yaml\n"})

    installer.install(host, {})

    text = (host / "live.yaml").read_bytes().decode()
    assert yaml.safe_load(text)["extensions"]["middlewares"] == ["own:Guard", MIDDLEWARE]
    assert [each["use"] for each in yaml.safe_load(text)["plugins"]] == ["own:install", ENTRY_POINT]
    assert "# ours\r\n" in text
    assert not (host / "extensions_config.json").exists()


@pytest.mark.parametrize("upgrading", [False, True])
@pytest.mark.parametrize("fault", ["resolving", "importing", "loading", "interrupted"])
def test_a_failure_midway_leaves_the_host_as_it_was(host, source, monkeypatch, fault, upgrading):
    def interrupted(settings, save=HostSettings.save):
        save(settings)
        raise KeyboardInterrupt

    if upgrading:
        installer.install(host, {})
    before = files_of(host)
    write(source, {"vinmake/__init__.py": "import absent" if fault == "importing" else "EDITION = 22"})
    if fault == "loading":
        write(source, {"vinmake/bootstrap.py": "def load_registry(): import absent"})
    if fault == "resolving":
        project = (source / "pyproject.toml").read_text()
        write(source, {"pyproject.toml": project.replace("[build-s", 'dependencies = ["absent"]\n[build-s')})
    monkeypatch.setattr(HostSettings, "save", interrupted)

    with pytest.raises(KeyboardInterrupt if fault == "interrupted" else BrainError) as raised:
        installer.install(host, {"other_messages": "pass"})

    assert fault == "interrupted" or "absent" in raised.value.message.args["cause"]
    assert files_of(host) == before
    assert installed(host) == ("1" if upgrading else "")


def test_a_removal_that_fails_has_already_freed_the_host_and_can_be_repeated(host):
    before = files_of(host)
    installer.install(host, {})
    write(host, {"scripts/detect_uv_extras.py": "print('--extra absent')"})

    with pytest.raises(BrainError):
        installer.remove(host)

    assert (host / "config.yaml").read_text() == CONFIG
    assert not (host / "extensions_config.json").exists()
    assert installed(host) == "1"
    (host / "scripts/detect_uv_extras.py").unlink()
    assert installer.remove(host)
    assert files_of(host) == before


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("backend/pyproject.toml", None, "deerflow.not_a_checkout"),
        ("backend/pyproject.toml", PROJECT.format("another"), "deerflow.not_a_checkout"),
        ("backend/pyproject.toml", PROJECT.format("deer-flow"), "deerflow.too_old"),
        ("config.yaml", None, "deerflow.no_config"),
        ("config.yaml", "a: [", "config.unusable"),
        ("config.yaml", "plugins: brain", "deerflow.wrong_shape"),
        ("extensions_config.json", "{", "config.unusable"),
    ],
)
def test_an_unusable_folder_is_left_alone_and_the_cause_named(host, name, text, code):
    write(host, {name: text}) if text else (host / name).unlink()
    before = files_of(host)

    for command in (lambda: installer.install(host, {}), lambda: installer.remove(host)):
        with pytest.raises(BrainError) as raised:
            command()
        assert raised.value.message.code == code
    assert files_of(host) == before


def test_a_checkout_is_staged_with_all_that_the_wheel_has(monkeypatch):
    monkeypatch.setenv("UV_NO_BUILD_ISOLATION", "1")

    with staged() as folder:
        names, project = (
            set(files_of(folder)),
            tomllib.loads((folder / "pyproject.toml").read_text())["project"],
        )

    shipped = ["web/index.html", "workflows/generate_bom.py", "skills/generate-bom/SKILL.md"]
    assert {"brain_contracts/chat.py", *(f"vinmake/{name}" for name in shipped)} <= names
    assert project["entry-points"] == {"deerflow.extensions": {"brain": ENTRY_POINT}}
    assert any(each.startswith("langgraph") for each in project["dependencies"])
    assert not any(each.startswith("pytest") for each in project["dependencies"])
