"""Questions, over a library that is stored in a Brain of its own and thrown away."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from brain_contracts.access import EVERYTHING
from brain_contracts.knowledge import Scope
from vinmake import bootstrap
from vinmake.documents.kinds import describe_file
from vinmake.engine.services import Services
from vinmake.evaluation.mail import own_domain
from vinmake.evaluation.scoring import Bench, Check, Scorer
from vinmake.evaluation.sets import Case
from vinmake.questions.graph import search_for
from vinmake.questions.records import Answered
from vinmake.replies.quoted_names import plain
from vinmake.runtime.config import Config


@contextmanager
def scorer(bench: Bench) -> Iterator[Scorer]:
    with TemporaryDirectory(prefix="brain-eval-") as folder:
        home = Path(folder)
        # Under root, Postgres runs as another user.
        home.chmod(0o755)
        # Built without the environment, whose variables may name the factory's own database.
        with bootstrap.open_brain(home, Config.model_construct()) as services:
            _store(services, bench)
            yield Scorer(
                lambda case: search_for(case["question"], services.knowledge, EVERYTHING, Scope(), bench.ask),
                checks,
            )


def _store(services: Services, bench: Bench) -> None:
    """Every file that a case names, as its source or among its `also`. A missing one fails its cases."""
    patterns = {name for case in bench.cases for name in (case.get("file"), *case.get("also", [])) if name}
    for path in sorted({path for pattern in patterns for path in bench.folder.glob(pattern)}):
        content = path.read_bytes()
        file = describe_file(path.name, content)
        services.blobs.put(content)
        if file.kind == "eml":
            services.knowledge.ingest(file, own_domain({}))
        else:
            services.knowledge.ingest_document(file)
    indexer = bootstrap.indexer(services, with_model=False)
    while indexer.step():
        pass


def checks(case: Case, answered: Answered | None) -> Iterator[Check]:
    first = answered.sources[0] if answered and answered.sources else None
    detail = f"{first.title}: {plain(first.text)[:80]}" if first else "no answer"
    if case["answers"]:
        holds_it = first is not None and any(plain(each) in plain(first.text) for each in case["answers"])
        yield Check("first source holds the answer", holds_it, detail)
        return
    is_refused = answered is not None and answered.refused
    yield Check("unanswerable, and refused", is_refused, detail)
    yield Check(
        "near miss, and refused" if case.get("kind") == "near_miss" else "absent, and refused",
        is_refused,
        detail,
    )
