"""An earlier BOM knows nothing of the mail that asks for its style again, so a person must compare them."""

import re
from functools import cache
from pathlib import Path

import yaml

from brain_contracts.messages import say
from brain_contracts.questions import Question
from vinmake.bom.processes import find_processes
from vinmake.bom.terms import Terms, one_line

# A line that goes on in lower case or with a figure was wrapped by a mail program.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<![Nn]o\.)\s+|\n\s*\n|\n(?![a-z]|\d+ )")
_MOST_QUOTED = 1500


def repeat_question(request: str) -> Question:
    """Asked even where no word shows a change, since no list of words can find them all."""
    sentences = dict.fromkeys(one_line(sentence) for sentence in _SENTENCE_END.split(request))
    changes = [sentence for sentence in sentences if _may_ask_for_change(sentence)]
    if changes:
        words = one_line(" … ".join(changes), _MOST_QUOTED)
        return Question(message=say("bom_card.repeat_changed", words=words))
    return Question(message=say("bom_card.repeat_unchanged"))


def after_new_reading(earlier: list[Question]) -> list[Question]:
    """The old pack, read again, can bring back what the buyer asked to change, so that is asked afresh."""
    return [
        question
        if question.message.code == "bom_card.repeat_unchanged"
        else Question(message=question.message)
        for question in earlier
        if question.message.code in ("bom_card.repeat_unchanged", "bom_card.repeat_changed")
    ]


def _may_ask_for_change(sentence: str) -> bool:
    return "change" in _change_words().meanings(sentence) or bool(find_processes(sentence))


@cache
def _change_words() -> Terms:
    return Terms(yaml.safe_load((Path(__file__).parent / "vocabulary" / "changes.yaml").read_bytes()))
