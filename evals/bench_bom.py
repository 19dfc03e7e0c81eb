"""Times the BOM reader beside the usual pipeline, which takes text, tables and a picture of every page.

Usage: python evals/bench_bom.py [PACK...]

With no packs it takes the text PDFs of 30 pages or more in evals/. Nothing is cached on either side.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from statistics import median

import pdfplumber
from pdf2image import convert_from_bytes

RUNS = 3
LONG_PACK_PAGES = 30
BRAIN = Path(sys.executable).with_name("brain")


def usual_pipeline(content: bytes) -> None:
    with pdfplumber.open(BytesIO(content)) as document:
        for page in document.pages:
            page.extract_text()
            page.extract_tables()
            page.close()
    convert_from_bytes(content, dpi=150)


def seconds(work: Callable[..., object], *arguments: object) -> float:
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        work(*arguments)
        times.append(time.perf_counter() - started)
    return median(times)


def process(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)


def read_afresh(content: bytes) -> None:
    """Through the pool, as the stages do. Its child keeps nothing of one file for the next."""
    from brain_contracts.bom_agent import BomGenerationRequest
    from vinmake.bom.agent import LocalBomAgent
    from vinmake.documents.kinds import describe_file

    request = BomGenerationRequest(request_id="bench", files=[describe_file("pack.pdf", content)])
    LocalBomAgent(lambda _: content).generate(request, lambda _: None)


def repeated(content: bytes, times: int) -> bytes:
    import pypdfium2

    long, saved = pypdfium2.PdfDocument.new(), BytesIO()
    for _ in range(times):
        long.import_pages(pypdfium2.PdfDocument(content))
    long.save(saved)
    return saved.getvalue()


def peak_megabytes() -> float:
    """Of the pool's children, on Linux."""
    lists = Path("/proc/self/task").glob("*/children")
    states = [
        Path(f"/proc/{child}/status").read_text() for each in lists for child in each.read_text().split()
    ]
    return max(int(state.split("VmHWM:")[1].split()[0]) for state in states) / 1024


def page_count(pack: Path) -> int:
    with pdfplumber.open(pack) as document:
        return len(document.pages)


def main(named: list[str]) -> None:
    from vinmake.toolchain.programs import environment

    os.environ.update(environment("poppler"))
    shipped = sorted(Path(__file__).parent.glob("*techpacks/*.pdf"))
    packs = list(map(Path, named)) or [pack for pack in shipped if page_count(pack) >= LONG_PACK_PAGES]
    read_afresh(packs[0].read_bytes())
    print(f"{'':28} pages   warm: usual  Brain  times   process: usual  Brain  times   ten times the pages")
    for pack in packs:
        content = pack.read_bytes()
        warm = [seconds(reader, content) for reader in (usual_pipeline, read_afresh)]
        commands = ([sys.executable, __file__, "--usual", pack], [BRAIN, "bom", pack, "--json"])
        whole = [seconds(process, *command) for command in commands]
        growth = seconds(read_afresh, repeated(content, 10)) / warm[1]
        print(
            f"{pack.name:28} {page_count(pack):5} {warm[0]:13.2f} {warm[1]:6.2f} {warm[0] / warm[1]:6.1f}"
            f" {whole[0]:16.2f} {whole[1]:6.2f} {whole[0] / whole[1]:6.1f}"
            f"   {growth:.1f} times as long, {peak_megabytes():.0f} MB"
        )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--usual"]:
        usual_pipeline(Path(sys.argv[2]).read_bytes())
    else:
        main(sys.argv[1:])
