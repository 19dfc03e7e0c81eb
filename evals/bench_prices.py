"""Reads a list of 20,000 rows and imports it into an empty book, as xlsx and as CSV. Each may take 15 s.

python evals/bench_prices.py
"""

import csv
import os
import random
import sys
import tempfile
import time
from io import BytesIO, StringIO
from pathlib import Path

import openpyxl

from vinmake.bootstrap import open_brain
from vinmake.engine.services import Services
from vinmake.imports.prices import Choices, read_price_list
from vinmake.imports.prices.importing import apply, undo
from vinmake.runtime.config import Config

ROWS = 20_000
MOST_SECONDS = 15
GOODS = {
    "Cotton poplin": "yd",
    "Stretch twill": "m",
    "Single jersey": "kg",
    "Taffeta lining": "m",
    "Horn button": "gross",
    "Metal zip": "pcs",
    "Woven label": "1000 pcs",
    "Spun thread 5000 m": "cone",
}


def lines() -> list[list[object]]:
    chance = random.Random(1)
    rows: list[list[object]] = [
        ["Item no.", "Description", "Colour", "Unit", "Price (USD)", "MOQ", "Lead time"]
    ]
    for number in range(ROWS):
        name, unit = chance.choice(list(GOODS.items()))
        price, moq = chance.randrange(5, 2000) / 100, chance.choice([1000, 2000, 5000])
        colour = chance.choice(["Black", "White", "Navy"])
        rows.append([f"B-{number:05}", f"{name} no. {number}", colour, unit, price, moq, "21 days"])
    return rows


def as_csv() -> bytes:
    text = StringIO()
    csv.writer(text).writerows(lines())
    return text.getvalue().encode()


def as_xlsx() -> bytes:
    book, content = openpyxl.Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet()
    for line in lines():
        sheet.append(line)
    book.save(content)
    return content.getvalue()


def cpu_seconds(home: Path) -> float:
    """Of this process, its document readers and its Postgres, on Linux."""
    ticks = 0
    for process in Path("/proc").glob("[0-9]*"):
        try:
            fields = (process / "stat").read_text().rpartition(")")[2].split()
            if int(fields[1]) == os.getpid() or (process / "cwd").readlink().is_relative_to(home):
                ticks += int(fields[11]) + int(fields[12])
        except OSError:
            continue
    return time.process_time() + ticks / os.sysconf("SC_CLK_TCK")


def measure(services: Services, home: Path, name: str, content: bytes) -> bool:
    used, started = cpu_seconds(home), time.perf_counter()
    found = read_price_list(name, content)
    read = time.perf_counter() - started
    with services.database.transaction() as db:
        record = apply(db, f"Supplier of {name}", name, found, Choices(), "Benchmark")
        imported = record.new if record else 0
    seconds, cpu = time.perf_counter() - started, cpu_seconds(home) - used
    print(f"{name:10} {imported:6} {read:6.1f} {seconds:6.1f} {cpu:6.1f} {os.getloadavg()[0]:6.1f}")
    started = time.perf_counter()
    with services.database.transaction() as db:
        repeated = apply(db, f"Supplier of {name}", name, found, Choices(), "Benchmark")
        compared = time.perf_counter() - started
        if record:
            undo(db, record.id, "Benchmark")
    print(f"  compared again in {compared:.1f}, undone in {time.perf_counter() - started - compared:.1f}")
    return imported == ROWS and repeated is None and seconds < MOST_SECONDS


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        # Under root, Postgres runs as another user.
        home.chmod(0o755)
        with open_brain(home, Config(database_url=None, knowledge_url=None)) as services:
            print(f"{'seconds':10} {'rows':>6} {'read':>6} {'in all':>6} {'CPU':>6} {'load':>6}")
            files = {"list.xlsx": as_xlsx(), "list.csv": as_csv()}
            results = [measure(services, home, name, content) for name, content in files.items()]
    return all(results)


if __name__ == "__main__":
    sys.exit(not main())
