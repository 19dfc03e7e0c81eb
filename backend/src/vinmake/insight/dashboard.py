"""The factory's totals, each from one query."""

from datetime import date, timedelta
from typing import TypeVar

from sqlalchemy import text
from sqlalchemy.orm import Session

from brain_contracts.access import Reader
from brain_contracts.base import Contract, Number
from vinmake.db.base import today
from vinmake.insight.stages import STAGES_SQL

_LONGEST_BY_WEEK = 120


class StageCount(Contract):
    """Open RFQs, by the days since they came."""

    stage: str
    fresh: int
    """Under 3 days."""
    older: int
    stale: int
    """Over 7 days."""


class QuotingTime(Contract):
    """From a request's arrival until its first quotation went. The row with no period is the total."""

    period: date | None
    quoted: int
    median_hours: float | None


class Outcomes(Contract):
    period: date | None
    won: int
    lost: int


class Spend(Contract):
    period: date | None
    calls: int
    usd: Number


class Failures(Contract):
    workflow: str
    failures: int


class Corrected(Contract):
    kind: str
    decided: int
    corrected: int


class OpenTasks(Contract):
    owner: str | None
    open: int
    overdue: int


class Margins(Contract):
    """The mean over the prices of each quotation's newest revision."""

    period: date | None
    prices: int
    margin: Number | None


class Dashboard(Contract):
    by: str
    """`week` or `month`."""
    stages: list[StageCount]
    quoting: list[QuotingTime]
    outcomes: list[Outcomes]
    spend: list[Spend]
    failures: list[Failures]
    corrected: list[Corrected]
    tasks: list[OpenTasks]


_OPEN = ["intake", "style", "bom", "cost", "quotation", "reply", "to_send", "quoted"]
_STAGES = f"""
SELECT stage, count(*) FILTER (WHERE age < 3) AS fresh, count(*) FILTER (WHERE age BETWEEN 3 AND 7) AS older,
    count(*) FILTER (WHERE age > 7) AS stale
FROM (
    SELECT stage, :today - created_at::date AS age FROM ({STAGES_SQL}) of_rfqs
    UNION ALL
    SELECT kind, :today - created_at::date FROM cards
    WHERE kind = 'intake' AND status = 'open' AND draft ->> 'kind' = 'rfq' AND audience = ANY(:audiences)
    OFFSET 0 -- Keeps each stage from being worked out once more for the filter below.
) staged GROUP BY stage HAVING stage = ANY(:open) ORDER BY array_position(CAST(:open AS text[]), stage)"""
_QUOTING = """
SELECT period, count(*) AS quoted, percentile_cont(0.5) WITHIN GROUP (ORDER BY hours) AS median_hours
FROM (
    SELECT date_trunc(:by, sent_at)::date AS period, extract(epoch FROM sent_at - least(
        (SELECT min(created_at) FROM runs WHERE trace_id = mail_id), rfqs.created_at)) / 3600 AS hours
    FROM outbox JOIN revisions ON revisions.id = carries JOIN rfqs ON rfqs.id = rfq_id
    WHERE sent_at >= :since AND delivery = 'sent' AND (revisions.number = 1 OR NOT EXISTS (
        SELECT FROM revisions earlier JOIN outbox sent ON sent.carries = earlier.id AND sent.delivery = 'sent'
        WHERE earlier.rfq_id = rfqs.id AND earlier.number < revisions.number))
) sent GROUP BY ROLLUP (period) ORDER BY period"""
_OUTCOMES = """
SELECT period, count(*) FILTER (WHERE outcome = 'won') AS won,
    count(*) FILTER (WHERE outcome = 'lost') AS lost
FROM (
    SELECT date_trunc(:by, outcome_at)::date AS period, outcome FROM items
    WHERE outcome IN ('won', 'lost') AND outcome_at >= :since
) closed GROUP BY ROLLUP (period) ORDER BY period"""
_SPEND = """
SELECT period, count(*) AS calls, coalesce(sum(cost), 0) AS usd
FROM (
    SELECT date_trunc(:by, day)::date AS period, cost FROM model_calls
    WHERE day >= :since AND outcome NOT IN ('cached', 'not_sent')
) paid GROUP BY ROLLUP (period) ORDER BY period"""
_FAILURES = """
SELECT workflow, count(*) AS failures FROM steps JOIN runs ON runs.id = run_id
WHERE error IS NOT NULL AND steps.created_at >= :since AND audience = ANY(:audiences)
GROUP BY workflow ORDER BY failures DESC, workflow"""
# Confirming a guess, or filling in what Brain asked for, corrects nothing.
_CORRECTED = """
SELECT kind, count(*) AS decided, count(*) FILTER (WHERE EXISTS (
    SELECT FROM corrections WHERE card_id = cards.id
    AND edit ->> 'op' !~ '^(confirm|settle|accept|answer$|sign_as_me|no_pack)')) AS corrected
FROM cards WHERE status = 'decided' AND updated_at >= :since AND audience = ANY(:audiences)
GROUP BY kind
ORDER BY array_position(ARRAY['intake', 'style', 'bom', 'cost', 'quotation', 'reply'], kind), kind"""
_TASKS = """
SELECT name AS owner, count(*) AS open, count(*) FILTER (WHERE due < :today) AS overdue
FROM tasks LEFT JOIN users ON users.id = owner_id WHERE done_at IS NULL AND audience = ANY(:audiences)
GROUP BY users.id ORDER BY open DESC, name"""
_MARGINS = """
SELECT period, count(*) AS prices, round(avg(margin), 4) AS margin
FROM (
    SELECT date_trunc(:by, revisions.created_at)::date AS period, margin
    FROM quotation_lines JOIN revisions ON revisions.id = revision_id
    WHERE revisions.created_at >= :since AND NOT EXISTS (
        SELECT FROM revisions later WHERE later.rfq_id = revisions.rfq_id AND later.number > revisions.number)
) priced GROUP BY ROLLUP (period) ORDER BY period"""

RowT = TypeVar("RowT", bound=Contract)


def dashboard(db: Session, reader: Reader, days: int) -> Dashboard:
    given = _period(days) | {"audiences": list(reader.audiences)}
    return Dashboard(
        by=str(given["by"]),
        stages=_rows(db, StageCount, _STAGES, given | {"open": _OPEN}),
        quoting=_rows(db, QuotingTime, _QUOTING, given),
        outcomes=_rows(db, Outcomes, _OUTCOMES, given),
        spend=_rows(db, Spend, _SPEND, given),
        failures=_rows(db, Failures, _FAILURES, given),
        corrected=_rows(db, Corrected, _CORRECTED, given),
        tasks=_rows(db, OpenTasks, _TASKS, given),
    )


def margins(db: Session, days: int) -> list[Margins]:
    """Only for those who see costs."""
    return _rows(db, Margins, _MARGINS, _period(days))


def _period(days: int) -> dict[str, object]:
    by = "week" if days <= _LONGEST_BY_WEEK else "month"
    return {"today": today(), "since": today() - timedelta(days=days), "by": by}


def _rows(db: Session, shape: type[RowT], query: str, given: dict[str, object]) -> list[RowT]:
    return [shape.model_validate(dict(row)) for row in db.execute(text(query), given).mappings()]
