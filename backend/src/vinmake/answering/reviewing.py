"""The reviewer agent. Its checks need no model, and run again on the card after every edit."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from brain_contracts.findings import Finding
from brain_contracts.mail import Mail
from brain_contracts.messages import Message, say
from vinmake.answering.analysis import LONGEST_READ
from vinmake.answering.draft import AnswerDraft, Review
from vinmake.answering.writing import MOST_ROUNDS, answer_text
from vinmake.intake.reading.words import detect_language
from vinmake.llm.door import Ask
from vinmake.llm.prompts import Prompt
from vinmake.replies.mentions import find_mentions, mask_figures
from vinmake.replies.passages import LINK, name_among, tidy
from vinmake.replies.quoted_names import plain
from vinmake.replies.words import finder, word_lists

GOOD_ENOUGH = 0.7
TO_CONFIRM = ("answering.figure", "answering.overstep")

_PROMPT = Prompt.load(Path(__file__).parent / "prompts" / "review-answer.md")
_NO_NAMES = re.compile("(?!)")
_SHORTEST_TO_TELL_A_LANGUAGE = 40
_FOR_A_FAULT, _FOR_HOLDING_ALL = 0.35, 0.25


class Reviewed(BaseModel):
    score: Annotated[float, Field(ge=0, le=1)]
    reasons: list[str]


def review(draft: AnswerDraft, mail: Mail, outsiders: Collection[str], ask: Ask) -> Review:
    """A model may lower the score, and never raise it."""
    found = list(faults(draft, outsiders))
    held = sum(each.origin == "holding" for each in draft.answers)
    score = max(1 - _FOR_A_FAULT * len(found) - _FOR_HOLDING_ALL * held / max(len(draft.answers), 1), 0)
    found += [Finding(message=say("answering.held", count=held))] if held else []
    given = {
        "mail": {"subject": mail.subject, "text": mail.text[:LONGEST_READ]},
        "reply": draft.body,
        "facts": draft.facts,
        "instruction": draft.instruction,
    }
    read = ask(_PROMPT, Reviewed, given, max_tokens=600)
    return Review(
        score=round(min(score, read.score if read else 1), 2),
        reasons=found,
        notes=[tidy(each)[:300] for each in read.reasons[:5]] if read else [],
    )


def goes_round_again(draft: AnswerDraft) -> bool:
    """Only where another round would write something else."""
    assert draft.review is not None
    can_change = draft.passages or any(
        (each.target or "").startswith("point:") for each in draft.review.reasons
    )
    return draft.review.score < GOOD_ENOUGH and draft.round < MOST_ROUNDS and bool(can_change)


def faults(draft: AnswerDraft, outsiders: Collection[str]) -> Iterator[Finding]:
    """`outsiders` are the names of the other clients and the suppliers."""
    own_words = "\n".join(line for line in draft.body.splitlines() if not _quotes_them(line, draft))
    for index, (item, answer) in enumerate(draft.points):
        is_there = any(plain(each) in plain(draft.body) for each in (item.text, answer_text(draft, index)))
        if answer.origin != "left_out" and not is_there:
            yield Finding(message=say("answering.not_addressed", question=item.text), target="body")
        if answer.origin in ("model", "earlier_mail") and _is_in_another_language(answer.text, draft):
            yield Finding(message=say("answering.other_language"), target=f"point:{index}")
    for message in _doubts(draft, own_words, outsiders):
        if message.args["words"] not in draft.confirmed:
            holding = (n for n, each in enumerate(draft.answers) if message.args["words"] in each.text)
            index_ = next(holding, None)
            yield Finding(message=message, target="body" if index_ is None else f"point:{index_}")
    if _is_in_another_language(own_words, draft):
        yield Finding(message=say("answering.other_language"), target="body")
    asked = {each.address for each in [*draft.request.reply_to, *filter(None, [draft.request.sender])]}
    if draft.to and asked and not asked & {each.address for each in draft.to}:
        yield Finding(message=say("answering.other_recipient"), target="to")


def _quotes_them(line: str, draft: AnswerDraft) -> bool:
    said = plain(line.removeprefix(">"))
    return line.startswith(">") and any(said in plain(item.text) for item in draft.analysis.items)


def _doubts(draft: AnswerDraft, text: str, outsiders: Collection[str]) -> list[Message]:
    """A figure needs a source, and a person is one. A word on costs is doubted whoever wrote it."""
    people = [draft.sender, *draft.to, *draft.cc]
    theirs = " ".join([draft.request.subject, *(item.text for item in draft.analysis.items)])
    typed = [each.text for each in draft.answers if each.origin == "person"]
    sourced = "\n".join([*draft.facts, *typed, draft.company, *(each.name for each in people)])
    supported = {plain(each.text) for each in find_mentions(f"{sourced}\n{draft.instruction}", _NO_NAMES)}
    doubts = [
        say("answering.figure", words=each.text)
        for line in text.splitlines()
        for each in find_mentions(line, _NO_NAMES)
        # Their own order or style number may be repeated. Their price or date may not, as if it were agreed.
        if plain(each.text) not in supported and not (each.kind == "other" and each.text in theirs)
    ]
    by_model = [each.text for each in draft.answers if each.origin == "model"]
    written = tidy(" ".join([*by_model, draft.passages.text if draft.passages else ""])).replace("’", "'")
    oversteps = [("address", each) for each in LINK.findall(written)]
    for matter in word_lists("commitments"):
        where = text if matter == "inside" else mask_figures(written)
        oversteps += [(matter, each) for each in finder("commitments", matter).findall(where)]
    known = " ".join([theirs, draft.company, *(f"{each.name} {each.address}" for each in people)])
    if name := name_among(outsiders, text, known):
        oversteps.append(("inside", name))
    doubts += [
        say("answering.overstep", words=words, matter=matter)
        for matter, words in oversteps
        if words in text.replace("’", "'") and (matter == "inside" or plain(words) not in plain(sourced))
    ]
    return list({each.args["words"]: each for each in doubts}.values())


def _is_in_another_language(text: str, draft: AnswerDraft) -> bool:
    return len(text) >= _SHORTEST_TO_TELL_A_LANGUAGE and detect_language(text) != draft.analysis.language
