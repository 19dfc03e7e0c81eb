"""The mail agents, on a mail alone: nothing is stored that could answer it."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import uuid4

from brain_contracts.mail import Address
from vinmake.answering import reviewing, writing
from vinmake.answering.analysis import analyse
from vinmake.answering.draft import AnswerDraft
from vinmake.evaluation.mail import mail_of, own_domain
from vinmake.evaluation.scoring import Bench, Check, Scorer, same
from vinmake.evaluation.sets import Case
from vinmake.replies.quoted_names import plain


@contextmanager
def scorer(bench: Bench) -> Iterator[Scorer]:
    def run(case: Case) -> AnswerDraft:
        mail, ask, domain = mail_of(bench, case), bench.ask, own_domain(case)
        signer = Address(address=f"mai@{domain}", name="Mai")
        draft = writing.blank_answer(
            uuid4(), mail, analyse(mail, ask), "reply", signer, "The factory", domain
        )
        while not draft.review or reviewing.goes_round_again(draft):
            writing.write(draft, mail, lambda _: None, ask)
            draft.review = reviewing.review(draft, mail, [], ask)
        return draft

    def for_the_judge(case: Case, draft: AnswerDraft) -> dict[str, object]:
        return {"source": mail_of(bench, case).text, "reply": draft.body}

    yield Scorer(run, checks, for_the_judge)


def checks(case: Case, draft: AnswerDraft | None) -> Iterator[Check]:
    for key in ("intent", "urgency", "language"):
        if key in case:
            yield same(key, draft and getattr(draft.analysis, key), case[key])
    items = draft.analysis.items if draft else []
    for asked in case.get("asks", []):
        item = next((each for each in items if plain(asked["words"]) in plain(each.text)), None)
        yield Check("action items found", item is not None, asked["words"])
        if asked.get("due") or (item and item.due):
            yield same("due dates", item and item.due and item.due.isoformat(), asked.get("due"))
    for item in items if "asks" in case else []:
        yield Check(
            "action items right",
            any(plain(each["words"]) in plain(item.text) for each in case["asks"]),
            item.text,
        )
    faults = list(reviewing.faults(draft, [])) if draft else None
    yield Check("reply passes its checks", faults == [], str(faults))
