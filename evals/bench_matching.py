"""Times the matching of a 40-line BOM against 20,000 rows, from the query to each line's price.

Usage: python evals/bench_matching.py

The rows are generated, in four languages. Each BOM line is one of them, worded in English and with no code.
"""

import random
import sys
import tempfile
import time
from decimal import Decimal
from pathlib import Path
from uuid import uuid4

from sqlalchemy import insert, text
from sqlalchemy.orm import Session

from brain_contracts.bom_agent import Material
from brain_contracts.garments import MaterialKind
from vinmake.bootstrap import open_brain
from vinmake.cutmake.price_book import Article, MaterialRow, Offer, PriceRow, supplier_named
from vinmake.quoting.cost.draft import CostLine
from vinmake.quoting.cost.matching import Matcher
from vinmake.quoting.figures import Sourced
from vinmake.quoting.kinds import CLOTH, part_of
from vinmake.runtime.config import Config

ROWS, LINES, SUPPLIERS, RUNS, MOST_SECONDS = 20_000, 40, 60, 3, 1
WEAVES = ["Twill|Vải kaki|ผ้าทวิล|斜纹布", "Poplin|Vải kate|ผ้าป๊อปลิน|府绸", "Jersey|Vải thun|ผ้ายืด|汗布"]
WEAVES += ["Fleece|Vải nỉ|ผ้าฟลีซ|抓绒", "Denim|Vải bò|ผ้ายีนส์|牛仔布", "Satin|Vải satin|ผ้าซาติน|色丁"]
BLENDS = ["100% cotton|100% cotton|คอตตอน 100%|100%棉", "100% polyester|100% poly|โพลีเอสเตอร์ 100%|100%涤纶"]
BLENDS += [
    "65% polyester 35% cotton|TC 65/35|TC 65/35|65%涤 35%棉",
    "100% nylon|100% nylon|ไนลอน 100%|100%尼龙",
]
STUFFS = ["metal|kim loại|โลหะ|金属", "plastic|nhựa|พลาสติก|塑料", "nylon|nylon|ไนลอน|尼龙"]
COLOURS = ["black|đen|สีดำ|黑色", "white|trắng|สีขาว|白色", "navy|xanh đen|สีกรมท่า|藏青", "red|đỏ|สีแดง|红色"]
CLOTHS = [
    WEAVES,
    BLENDS,
    [f"{gsm} gsm" for gsm in range(80, 400, 10)],
    ["112 cm", "150 cm", "160 cm", "180 cm"],
]
MILLIMETRES = [f"{size} mm" for size in range(6, 60, 2)]
PARTS: dict[MaterialKind, list[list[str]]] = {
    "main_fabric": CLOTHS,
    "lining": CLOTHS,
    "zip": [
        ["Zipper|Dây kéo|ซิป|拉链"],
        STUFFS,
        ["#3|số 3|เบอร์ 3|3号", "#5|số 5|เบอร์ 5|5号"],
        [f"{cm} cm" for cm in range(10, 90)],
    ],
    "button": [
        ["Button|Nút|กระดุม|纽扣"],
        STUFFS,
        ["2-hole|2 lỗ|2 รู|2孔", "4-hole|4 lỗ|4 รู|4孔"],
        [f"{size}L" for size in range(14, 46, 2)],
    ],
    "hardware": [["Snap|Nút bấm|กระดุมแป๊ก|四合扣", "Eyelet|Mắt cáo|ตาไก่|鸡眼"], STUFFS, MILLIMETRES],
    "elastic": [["Elastic|Thun|ยางยืด|松紧带"], MILLIMETRES],
    "label": [["Main label|Nhãn chính|ป้ายหลัก|主唛", "Care label|Nhãn giặt|ป้ายแคร์|洗水唛"], MILLIMETRES],
}
SHARES = [8, 2, 4, 2, 2, 1, 1]


def worded(parts: list[str], language: int) -> str:
    return " ".join(part.split("|")[language] if "|" in part else part for part in parts)


def load(db: Session) -> tuple[list[CostLine], dict[str, list[str]]]:
    chance = random.Random(6)
    suppliers = [supplier_named(db, f"Supplier {number}").id for number in range(SUPPLIERS)]
    materials, prices, lines, made_of = [], [], [], {}
    for number, kind in enumerate(chance.choices(list(PARTS), SHARES, k=ROWS)):
        parts, language, code = [chance.choice(each) for each in PARTS[kind]], number % 4, f"AR-{number:05}"
        name = f"{worded(parts, language)}, {worded([chance.choice(COLOURS)], language)}"
        article, key = Article(name=name, kind=kind, code=code), uuid4()
        unit = "m" if kind in CLOTH or kind == "elastic" else "pc"
        offer = Offer(amount=Decimal(chance.randint(2, 900)) / 100, currency="USD", per=unit)
        materials.append(
            {
                "id": key,
                "supplier_id": suppliers[number % SUPPLIERS],
                "name": name,
                "kind": kind,
                "code": code,
                "article": article,
            }
        )
        prices.append({"material_id": key, "offer": offer, "priced_by": "Bench"})
        made_of[code] = parts
        if number < LINES:
            material = Material(component=worded(parts[:1], 0), kind=kind, description=worded(parts[1:], 0))
            one = Sourced(value=Decimal(1))
            lines.append(
                CostLine(
                    id=code,
                    material=material,
                    part=part_of(kind),
                    consumption=one,
                    unit=unit,
                    waste=Sourced(),
                )
            )
    db.execute(insert(MaterialRow), materials)
    db.execute(insert(PriceRow), prices)
    db.execute(text("ANALYZE materials, prices"))
    return lines, made_of


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        # Under root, Postgres runs as another user.
        Path(folder).chmod(0o755)
        with open_brain(Path(folder), Config(database_url=None, knowledge_url=None)) as services:
            with services.database.transaction() as db:
                lines, made_of = load(db)
            times = []
            for run in range(RUNS):
                started, cpu = time.perf_counter(), time.process_time()
                with services.database.transaction() as db:
                    matcher = Matcher.for_materials(
                        db, uuid4(), uuid4(), "USD", [line.material for line in lines]
                    )
                    prices = [matcher.price_for(line) for line in lines]
                times.append(time.perf_counter() - started)
                print(f"run {run + 1}: {times[-1]:.2f} s ({time.process_time() - cpu:.2f} s of Python's CPU)")
    sure = [
        (line, price)
        for line, price in zip(lines, prices, strict=True)
        if price and price.confidence != "LOW"
    ]
    wrong = sum(made_of[line.id] != made_of[price.article.code or ""] for line, price in sure)
    print(f"{len(sure)} of {LINES} lines are sure, {wrong} of them wrongly")
    return max(times) <= MOST_SECONDS and not wrong


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
