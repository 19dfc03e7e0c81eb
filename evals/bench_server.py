"""Times the server, keyless and warm. Each part's docstring gives its method, and is printed with it.

Usage: python evals/bench_server.py [PART...]
"""

import inspect
import os
import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from statistics import median

import httpx
from bench import new_home, report, running, served_factory, timed
from bulk import Bulk

from tests.desk import Desk, eventually
from tests.factory import STAGES, factory_without_worker, settle
from tests.mails import ASK, rfq_mail, tech_pack
from vinmake import bootstrap
from vinmake.sample.home import open_sample, receive_tour
from vinmake.sample.staff import Staff
from vinmake.toolchain.postgres import embedded_postgres

SCAN = (Path(__file__).parent / "more-techpacks/grimsby-scan.pdf").read_bytes()
NEXT_CARD = """SELECT 1 FROM cards JOIN runs ON runs.id = run_id
    WHERE trace_id = :trace AND kind = :kind AND cards.status = 'open'"""


def drop(factory, ref, pack=None, **more):
    files = {f"{ref}.pdf": pack or tech_pack(ref)}
    factory.mai.drop_mail(rfq_mail(ASK.replace("NF-2041", ref), subject=ref, files=files, **more))


def gaps_between_cards(factory, ref, **more):
    """Milliseconds from each approval to the next card's being open, by the kind of that card."""
    drop(factory, ref, **more)
    gaps = {}
    for kind, following in pairwise(STAGES):
        desk = factory.desk_for(kind)
        card = factory.settled(desk.card(kind, ref))
        started = time.perf_counter()
        desk.decide(card)
        while not factory.sql(NEXT_CARD, trace=card["trace_id"], kind=following):
            time.sleep(0.01)
        gaps[following] = (time.perf_counter() - started) * 1000
    return gaps


def unread_gaps(factory, refs):
    each = [gaps_between_cards(factory, f"NF-{ref}") for ref in refs]
    return [gap for gaps in each for kind, gap in gaps.items() if kind != "bom"]


@contextmanager
def meanwhile(*chores):
    over = threading.Event()

    def repeat(chore):
        for turn in range(10**6):
            chore(turn)
            if over.is_set():
                return

    with ThreadPoolExecutor(len(chores)) as pool:
        repeating = [pool.submit(repeat, chore) for chore in chores]
        try:
            yield
        finally:
            over.set()
    for each in repeating:
        each.result()


def approvals():
    """From sending an approval to the style, cost, quotation or reply card's being open in the database."""
    with served_factory() as factory:

        def scan(turn):
            ref = f"SC-{1000 + turn}"
            drop(factory, ref, SCAN + b" " * turn)
            for kind in ("intake", "style"):
                factory.mai.decide(factory.settled(factory.mai.card(kind, ref)))
            factory.mai.card("bom", ref)

        def load_prices(turn):
            rows = "".join(f"Z-{row},Hanger {row},pc,{1 + turn}.25\n" for row in range(20_000))
            file = factory.zean.upload("list.csv", f"Code,Name,Unit,Price (USD)\n{rows}".encode())
            factory.zean.post("/book/price-imports", file=file, supplier="Hanger Works")

        unread_gaps(factory, [3000])
        report("Approval to the next card", unread_gaps(factory, range(3001, 3006)), 1000)
        with meanwhile(scan, load_prices):
            report(
                "The same, during scans and imports of 20,000 prices",
                unread_gaps(factory, range(3011, 3016)),
                1000,
            )


def sample():
    """The demo's RFQ from its mail to its approved reply, with the answers given at once by a script."""
    with new_home() as home, open_sample(home) as services:
        staff = Staff(services)
        report(
            "Six stages of the sample RFQ", timed(lambda: list(staff.work([receive_tour(staff)])), 5), 5000
        )


def growth():
    """Medians of 9 requests at 2,000 RFQs and 20,000 mails, then at ten times that. A tenth wait."""
    with served_factory() as factory:
        bulk, zean = Bulk(factory), factory.zean
        reads = {
            "Inbox": ("/inbox", {}),
            "pipeline table": ("/pipeline", {}),
            "pipeline board": ("/pipeline/board", {}),
            "search for a ref": ("/search", {"q": "NF-100512"}),
            "search for common words": ("/search", {"q": "fabric sample"}),
            "dashboard": ("/dashboard", {}),
        }
        # The client has a fortieth of all the RFQs, whose history a cost and a quotation are checked against.
        gaps_between_cards(factory, "NF-4000", sender="anna@buyer1.example")
        item_id, rfq_id = factory.rfq()["items"][0]["id"], factory.rfq()["id"]

        def drafted(workflow, **parameters):
            card = {"id": zean.start(workflow, **parameters)["card_id"]}
            eventually(
                lambda: factory.sql("SELECT 1 FROM cards WHERE id = :id AND status = 'open'", **card),
                pause=lambda: time.sleep(0.01),
            )
            zean.post(f"/cards/{card['id']}/put-away")

        works = {name: lambda read=read: zean.get(read[0], **read[1]) for name, read in reads.items()}
        works["drafting a cost"] = lambda: drafted("draft-true-cost", item_id=item_id)
        works["drafting a quotation"] = lambda: drafted("generate-quotation", rfq_id=rfq_id)
        figures = []
        for rfqs in (2000, 20_000):
            bulk.grow_to(rfqs, mails=10 * rfqs)
            figures.append({name: median(timed(work, 9)) for name, work in works.items()})
        for name in works:
            year, ten = (each[name] for each in figures)
            verdict = "met" if ten <= max(2 * year, 300) else "MISSED"
            print(f"{name}: {year:.0f} ms, then {ten:.0f} ms (target twice, or 300: {verdict})", flush=True)


def listen(stream, news):
    with suppress(httpx.HTTPError):
        for _ in stream.iter_lines():
            news.set()


def users():
    """30 people hold streams at 2,000 RFQs, for 40 s, while one more takes RFQs through their cards.
    As the app does, each fetches their Inbox within 2 s of any event. Each also opens a card every 10 s."""
    with served_factory() as factory:
        Bulk(factory).grow_to(2000, mails=2000)
        card_ids, taken = [card["id"] for card in factory.mai.get("/inbox")["cards"]], []

        def read(desk, path):
            started = time.perf_counter()
            desk.get(path)
            taken.append((time.perf_counter() - started) * 1000)

        def person(number):
            desk, chance, news = (
                Desk(factory.url, httpx.Cookies(factory.mai.http.cookies)),
                random.Random(number),
                threading.Event(),
            )
            stream = desk.http.send(desk.http.build_request("GET", "/events"), stream=True).raise_for_status()
            streams.append(threading.Thread(target=listen, args=(stream, news), daemon=True))
            streams[-1].start()

            def keep_up(_):
                if news.wait(1):
                    time.sleep(chance.uniform(0, 2))
                    news.clear()
                    read(desk, "/inbox")

            def browse(_):
                time.sleep(chance.uniform(5, 15))
                read(desk, f"/cards/{chance.choice(card_ids)}")

            return keep_up, browse

        def approve(desk, kind, ref):
            # A quick person's time to read a card.
            time.sleep(3)
            [card] = eventually(
                lambda: [
                    each for each in desk.get("/inbox", q=ref, kind=kind)["cards"] if each["status"] == "open"
                ]
            )
            settle(desk, desk.fresh(card))
            eventually(lambda: desk.try_decide(desk.fresh(card)).is_success, pause=lambda: time.sleep(0.5))

        def work(turn):
            drop(factory, ref := f"NF-{7000 + turn}")
            for kind in STAGES:
                approve(factory.desk_for(kind), kind, ref)

        streams = []
        with meanwhile(work, *(chore for number in range(30) for chore in person(number))):
            time.sleep(40)
        assert all(stream.is_alive() for stream in streams), "A stream ended"
        report("Reads by 30 people, with no error", taken, 300)


def workers():
    """Eight BOMs from a two-page scan, by one `brain worker` and by two, each pinned to its own core."""
    with new_home() as home, embedded_postgres(home) as url, factory_without_worker(home, url) as factory:
        with bootstrap.worker(factory.services):
            for number in range(22):
                drop(factory, f"SC-{2000 + number}", SCAN + b" " * number)
                factory.approve("intake")
            cards = [factory.settled(factory.mai.fresh(card)) for card in factory.mai.waiting("style")]
        factory.sql("UPDATE artifacts SET state = 'indexed'")

        def seconds_for(count):
            started = time.perf_counter()
            for _ in range(count):
                factory.mai.decide(cards.pop())
            eventually(
                lambda: not factory.sql("SELECT 1 FROM procrastinate_jobs"), pause=lambda: time.sleep(0.1)
            )
            return time.perf_counter() - started

        seconds = []
        with ExitStack() as stack:
            for count, core in enumerate(sorted(os.sched_getaffinity(0))[:2], 1):
                stack.enter_context(running(home, "worker", core=core))
                # Each worker reads two at a time, so this warms them all.
                seconds_for(2 * count)
                seconds.append(seconds_for(8))
        assert {card["status"] for card in factory.mai.waiting()} == {"open"}
        ratio = seconds[0] / seconds[1]
        verdict = "met" if ratio >= 1.5 else "MISSED"
        print(f"One {seconds[0]:.1f} s, two {seconds[1]:.1f} s: {ratio:.2f} times (target 1.5: {verdict})")


def megabytes(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for task in tasks for child in task.read_text().split()]
    [own] = [
        line.split()[1]
        for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        if line.startswith("Pss:")
    ]
    return int(own) / 1024 + sum(map(megabytes, children))


def memory():
    """The proportional set size of `brain serve` and its children, Postgres aside."""
    with served_factory() as factory:
        time.sleep(15)
        print(f"Idle after its start: {megabytes(factory.process.pid):.0f} MB (target 700)", flush=True)
        gaps_between_cards(factory, "NF-5000")
        factory.at_rest()
        factory.mai.post("/questions", question="What is the shell fabric of NF-5000?")
        time.sleep(30)
        print(
            f"Idle again, after an RFQ and a question: {megabytes(factory.process.pid):.0f} MB (target 700)"
        )


PARTS = {part.__name__: part for part in (approvals, sample, growth, users, workers, memory)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}: {' '.join(inspect.getdoc(PARTS[name]).split())}", flush=True)
        PARTS[name]()
