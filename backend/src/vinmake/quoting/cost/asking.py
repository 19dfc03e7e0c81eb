"""What a model is asked about a cost: which row of the book a doubtful line is, and why a flag is up."""

from dataclasses import dataclass
from pathlib import Path
from uuid import UUID

from pydantic import BaseModel
from sqlalchemy.orm import Session

from vinmake.cutmake.price_book import Article, BookEntry
from vinmake.cutmake.rfqs import get_item
from vinmake.llm.door import Ask
from vinmake.llm.prompts import Prompt
from vinmake.quoting.cost.draft import CostDraft, ModelPick
from vinmake.quoting.cost.facts import cost_facts
from vinmake.quoting.cost.matching import Matcher, article_of, is_open_to_a_model, key_of
from vinmake.quoting.cost.totals import recalculate
from vinmake.quoting.explanations import Explanation, Facts, explain, has_only_figures_of, one_line

_PROMPTS = Path(__file__).parent / "prompts"
_MATCH = Prompt.load(_PROMPTS / "match-materials.md")
_EXPLAIN = Prompt.load(_PROMPTS / "explain-cost.md")
_LINES_IN_A_CALL = 8
_MOST_CANDIDATES = 15
_LONGEST_TEXT = 240


class Match(BaseModel):
    line: int
    candidate: int | None
    reason: str


class Matches(BaseModel):
    matches: list[Match]


@dataclass(frozen=True)
class OpenLine:
    key: str
    wanted: Article
    candidates: list[BookEntry]

    def facts(self, number: int) -> Facts:
        """Rows are numbered afresh, so that an answer cannot name one that was not offered."""
        offered = [
            {"candidate": index, **_described(entry.article)}
            for index, entry in enumerate(self.candidates, start=1)
        ]
        return {"line": number, "material": _described(self.wanted), "candidates": offered}


def open_lines(db: Session, draft: CostDraft) -> list[OpenLine]:
    client_id = get_item(db, draft.item_id).rfq.client_id
    assert client_id is not None
    matcher = Matcher.for_draft(db, client_id, draft)
    doubtful = {key_of(line.material): line for line in draft.lines if is_open_to_a_model(line)}
    return [
        OpenLine(key, article_of(line.material), _distinct(candidates)[:_MOST_CANDIDATES])
        for key, line in doubtful.items()
        if (candidates := matcher.candidates(line))
    ]


def pick_materials(ask: Ask, lines: list[OpenLine]) -> dict[str, ModelPick]:
    picks: dict[str, ModelPick] = {}
    for start in range(0, len(lines), _LINES_IN_A_CALL):
        batch = dict(enumerate(lines[start : start + _LINES_IN_A_CALL], start=1))
        answer = ask(_MATCH, Matches, {"lines": [line.facts(number) for number, line in batch.items()]})
        if answer is None:
            return {}
        for match in answer.matches:
            if (line := batch.get(match.line)) and (pick := _checked(match, line)):
                picks.setdefault(line.key, pick)
    return picks


def explain_flags(ask: Ask, draft: CostDraft) -> Explanation | None:
    recalculate(draft)
    return explain(ask, _EXPLAIN, cost_facts(draft))


def _checked(match: Match, line: OpenLine) -> ModelPick | None:
    offered: dict[int | None, UUID | None] = {None: None}
    offered |= {number: entry.material_id for number, entry in enumerate(line.candidates, start=1)}
    reason = one_line(match.reason)
    sound = 0 < len(reason) <= _LONGEST_TEXT and has_only_figures_of(reason, line.facts(match.line))
    if match.candidate not in offered or not sound:
        return None
    return ModelPick(material_id=offered[match.candidate], reason=reason)


def _distinct(entries: list[BookEntry]) -> list[BookEntry]:
    """Without prices, two suppliers of one article cannot be told apart."""
    first: dict[str, BookEntry] = {}
    for entry in entries:
        first.setdefault(entry.article.identity, entry)
    return list(first.values())


def _described(article: Article) -> dict[str, str]:
    return {name: value[:_LONGEST_TEXT] for name, value in article.model_dump(mode="json").items() if value}
