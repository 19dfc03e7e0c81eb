"""Times searches of 100,000 chunks, from the question's text to its passages.

Usage: python evals/bench_knowledge.py [HOME]

The chunks are lines of the mails and tech packs in evals/, shuffled and given new figures and refs. Their
vectors are those of such chunks, with noise. A HOME that is named is kept, and loaded only once.
"""

import hashlib
import os
import random
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

import numpy as np
import pypdfium2
from sqlalchemy import func, select, text

from brain_contracts.access import EVERYTHING, Reader
from brain_contracts.knowledge import Scope
from brain_contracts.provenance import FileRef
from vinmake.bootstrap import open_brain
from vinmake.db.base import now
from vinmake.db.database import driver_connection
from vinmake.engine.services import Services
from vinmake.knowledge.tables import Chunk, EdgeRow, MailRow
from vinmake.knowledge.terms import letters_of, words_of
from vinmake.llm.embedding import MODEL, local_embedder
from vinmake.mail.parsing import parse_mail
from vinmake.runtime.config import Config

CHUNKS, CLIENTS, BIG_CLIENTS_SHARE = 100_000, 60, 0.3
SEARCHES, UNSCOPED_SEARCHES, MOST_MILLISECONDS = 200, 40, 200
EVALS = Path(__file__).parent
READERS = [EVERYTHING, Reader(audiences=frozenset({"staff"}), address="mai@factory.example")]
QUESTIONS = [
    "{ref}",
    "What is the shell fabric of {ref}?",
    "What target price did the buyer give for style {ref}, and for which quantity?",
    "When do they need the goods shipped?",
    "what did the client previously ask?",
    "care label and hangtag placement",
    "chest width tolerance for size M",
    "Confirm whether the price includes polybag, carton and freight, and send the lead time for samples",
    "Khách hàng cần báo giá bao nhiêu chiếc áo sơ mi?",
    "so luong va ngay giao hang cua {ref}",
    "ลูกค้าต้องการใบเสนอราคาภายในวันไหน",
    "ราคาเสื้อโปโล {ref} เท่าไร",
]

chance = random.Random(1)


class Archive:
    """Rows for each table: a thread for each style, of about six mails and a tech pack."""

    def __init__(self) -> None:
        self.mails = [parse_mail(path.read_bytes()).mail for path in sorted(EVALS.glob("*mail/*.eml"))]
        packs = map(pypdfium2.PdfDocument, sorted(EVALS.glob("*techpacks/*.pdf")))
        pages = [page.get_textpage().get_text_range() for pack in packs for page in pack]
        self.mail_lines = _lines([mail.full_text for mail in self.mails])
        self.pack_lines = _lines(pages)
        self.rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self.chunks: list[tuple[UUID, int | None, str, str]] = []
        clients = [uuid4() for _ in range(CLIENTS)]
        while len(self.chunks) < CHUNKS:
            self._add_style(clients[0] if chance.random() < BIG_CLIENTS_SHARE else chance.choice(clients[1:]))
        del self.chunks[CHUNKS:]

    def _add_style(self, client: UUID) -> None:
        style, thread = uuid4(), uuid4()
        ref = f"{''.join(chance.choices('ABCDEFGHJKLMNP', k=2))}-{chance.randrange(1000, 10_000)}"
        self.rows["threads"].append({"id": thread, "created_at": now(), "state": "open"})
        self._link(style, "FOR", client, ref)
        for _ in range(chance.randint(2, 10)):
            id, mail = uuid4(), chance.choice(self.mails)
            names = {"fingerprint": id.hex, "gist": id.hex, "provenance_ids": [id.hex], "thread_keys": []}
            people = {"recipients": ["mai@factory.example"][: chance.randrange(2)], "parties": []}
            self.rows["mails"].append(
                {"id": id, "created_at": now(), "number": 0, "thread_id": thread, "client_id": client}
                | {"mail": mail.model_dump_json(), "audience": "costs" if chance.random() < 0.1 else "staff"}
                | names
                | people
            )
            self._add_artifact(id, f"{mail.subject[:40]} {ref}", None, chance.randint(1, 2))
            for relation in ("IN", "FROM", "TO", "REPLY_TO"):
                self._link(id, relation, uuid4())
            self._link(id, "ABOUT", style)
        pack = uuid4()
        file = FileRef(sha256=hashlib.sha256(pack.bytes).hexdigest(), name=f"{ref}.pdf", kind="pdf", size=1)
        self.rows["files"].append(file.model_dump(exclude={"name"}) | {"audience": "staff", "holders": []})
        self._add_artifact(pack, file.name, file, chance.randint(5, 45))
        self._link(id, "HAS", pack, file.name)

    def _add_artifact(self, id: UUID, title: str, file: FileRef | None, chunks: int) -> None:
        self.rows["artifacts"].append(
            {"id": id, "created_at": now(), "provenance_id": id.hex, "title": title, "state": "indexed"}
            | {"file": file and file.model_dump_json(), "sha256": file and file.sha256}
            | {"stands_alone": False, "wants_model": False, "pages_to_scan": []}
        )
        lines = self.pack_lines if file else self.mail_lines
        self.chunks += [(id, page + 1 if file else None, title, _passage(lines)) for page in range(chunks)]

    def _link(self, source: UUID, relation: str, target: UUID, label: str | None = None) -> None:
        self.rows["edges"].append(
            {"source_id": source, "relation": relation, "target_id": target, "label": label}
        )


def _lines(texts: list[str]) -> list[str]:
    return sorted({line.strip() for each in texts for line in each.splitlines() if 10 < len(line) < 400})


def _passage(lines: list[str]) -> str:
    passage, length = "", chance.randint(300, 700)
    while len(passage) < length:
        passage += chance.choice(lines) + "\n"
    return re.sub(r"\d+", lambda figure: str(chance.randrange(10 ** len(figure[0]))), passage)


def load(services: Services) -> None:
    archive, embedder, noise = Archive(), local_embedder(), np.random.default_rng(1)
    assert embedder is not None
    real = embedder.embed([passage for *_, passage in chance.sample(archive.chunks, 500)])
    with services.database.transaction() as db, driver_connection(db).cursor() as cursor:
        for table in ("threads", "mails", "files", "artifacts", "edges"):
            with cursor.copy(f"COPY {table} ({', '.join(archive.rows[table][0])}) FROM STDIN") as copy:
                for row in archive.rows[table]:
                    copy.write_row(list(row.values()))
        cursor.execute(
            "CREATE TEMP TABLE loaded (id bigint, artifact uuid, page int, text text, plain text,"
            " letters text, vector halfvec) ON COMMIT DROP"
        )
        with cursor.copy("COPY loaded FROM STDIN") as copy:
            for id, (artifact, page, title, passage) in enumerate(archive.chunks, 1):
                vector = real[id % len(real)] + noise.normal(0, 0.02, real.shape[1])
                written, whole = (
                    str((vector / np.linalg.norm(vector)).round(4).tolist()),
                    f"{title}\n{passage}",
                )
                copy.write_row((id, artifact, page, passage, words_of(whole), letters_of(whole), written))
        cursor.execute(
            "INSERT INTO chunks (id, artifact_id, page, text, words, letters)"
            " SELECT id, artifact, page, text, strip(to_tsvector('english', plain)), letters FROM loaded"
        )
        cursor.execute(
            "INSERT INTO chunk_vectors (chunk_id, artifact_id, model, vector)"
            " SELECT id, artifact, %s, vector FROM loaded",
            [MODEL],
        )
    with services.database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.execute(text("VACUUM ANALYZE"))


def scopes(services: Services) -> dict[str, list[tuple[str, Scope]]]:
    """Each with a ref to ask about."""
    with services.database.transaction() as db:
        styles = db.scalars(select(EdgeRow).filter_by(relation="FOR").order_by(EdgeRow.label)).all()
        about = select(EdgeRow.target_id, MailRow.thread_id).join(MailRow, MailRow.id == EdgeRow.source_id)
        threads = dict(db.execute(about.where(EdgeRow.relation == "ABOUT")).all())
    [(big, _)] = Counter(style.target_id for style in styles).most_common(1)
    found = defaultdict(list)
    for style in styles:
        client, ref = style.target_id, style.label or ""
        found["thread"].append((ref, Scope(client_id=client, thread_id=threads[style.source_id])))
        found["style"].append((ref, Scope(client_id=client, style_id=style.source_id)))
        found["big client" if client == big else "client"].append((ref, Scope(client_id=client)))
        found["unscoped"].append((ref, Scope()))
    return {name: found[name] for name in ("thread", "style", "client", "big client", "unscoped")}


def cpu_seconds(backends: list[int]) -> float:
    """Of this process and of its Postgres connections, on Linux. Other work moves it less than the clock."""
    counts = (Path(f"/proc/{pid}/schedstat").read_text().split()[0] for pid in backends)
    return time.process_time() + sum(map(int, counts)) / 1e9


def milliseconds(services: Services, choices: list[tuple[str, Scope]]) -> tuple[float, float]:
    """By the clock, and of CPU time."""
    ref, scope = chance.choice(choices)
    question = chance.choice(QUESTIONS).format(ref=ref)
    with services.database.transaction() as db:
        backends = list(
            db.scalars(text("SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend'"))
        )
    used, started = cpu_seconds(backends), time.perf_counter()
    found = services.knowledge.retrieve(question, scope, chance.choice(READERS))
    assert found or scope.thread_id or scope.style_id
    return (time.perf_counter() - started) * 1000, (cpu_seconds(backends) - used) * 1000


def main(named: list[str]) -> bool:
    with ExitStack() as stack:
        home = Path(named[0] if named else stack.enter_context(tempfile.TemporaryDirectory()))
        if not named:
            # Under root, Postgres runs as another user.
            home.chmod(0o755)
        services = stack.enter_context(open_brain(home, Config(database_url=None, knowledge_url=None)))
        with services.database.transaction() as db:
            chunks = db.scalar(select(func.count(Chunk.id)))
        if not chunks:
            load(services)
        chance.seed(2)
        print(f"{chunks or CHUNKS:,} chunks, in ms\n{'scope':12} median    p95   CPU: median    p95   load")
        is_quick = True
        for name, choices in scopes(services).items():
            milliseconds(services, choices)
            searches = UNSCOPED_SEARCHES if name == "unscoped" else SEARCHES
            times = [milliseconds(services, choices) for _ in range(searches)]
            (middle, cpu_middle), (p95, cpu_p95) = np.percentile(times, [50, 95], axis=0)
            busy = os.getloadavg()[0]
            print(f"{name:12} {middle:6.0f} {p95:6.0f} {cpu_middle:13.0f} {cpu_p95:6.0f} {busy:6.1f}")
            is_quick &= name == "unscoped" or p95 < MOST_MILLISECONDS
    return is_quick


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
