"""The manual's shell examples run as they are printed, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.factory import PASSWORD
from tests.mails import rfq_mail, tech_pack

ROOT = Path(__file__).parents[2]
PAGES = {
    str(page.relative_to(ROOT)): page
    for page in (ROOT / "README.md", ROOT / "frontend/README.md", *sorted(ROOT.glob("docs/*.md")))
}
# These build the project, or need Docker, a deer-flow or a model's key. The evals have a test of their own.
NOT_RUN = re.compile(r"^(make |docker |brain deerflow |DEERFLOW_|brain eval (?!--only))")


def script_of(page):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL)).replace("\\\n", "")
    return "\n".join(line for line in blocks.splitlines() if not NOT_RUN.match(line))


@pytest.fixture
def folder(home):
    """With the files that the examples name. Postgres can reach a home inside it."""
    folder = home
    (folder / "evals").symlink_to(ROOT / "evals")
    for name, source in {
        "trims.xlsx": "techpacks/brackenholt.xlsx",
        "photo.jpg": "more-techpacks/sundry-koala-photo.jpg",
        "list.xlsx": "prices/wing-tak-lung-trims.xlsx",
    }.items():
        shutil.copy(ROOT / "evals" / source, folder / name)
    (folder / "rfq.eml").write_bytes(rfq_mail())
    (folder / "pack.pdf").write_bytes(tech_pack())
    (folder / "notes.txt").write_text("A full carton may weigh 15 kg.")
    (folder / "list.csv").write_text("Code,Name,Price Sep 2026,Price Oct 2026\nP-1,Poplin,2.10,2.15\n")
    return folder


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if script_of(page)])
def test_the_examples_run(name, factory, folder, tmp_path, database_url):
    (tmp_path / "config.yaml").write_text(f"database_url: {database_url!r}")
    script = script_of(PAGES[name]).replace("http://127.0.0.1:8420", factory.url)
    script = script.replace("you@", "zean@").replace("your password", PASSWORD)
    variables = {name: value for name, value in os.environ.items() if name != "BRAIN_CONFIG"}
    variables |= {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}", "no_proxy": "127.0.0.1"}

    done = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        cwd=folder,
        env=variables | {"BRAIN_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )

    assert (done.returncode, bool(done.stdout)) == (0, True), done.stdout[-1000:] + done.stderr


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_each_link_leads_somewhere():
    broken = []
    for name, page in PAGES.items():
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{name}: {path}#{anchor}")
    assert broken == []
