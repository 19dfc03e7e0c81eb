"""A model's two calls: one judges the passages, and only then another answers from them."""

import re
from pathlib import Path

from pydantic import BaseModel

from brain_contracts.knowledge import Passage
from vinmake.llm.door import Ask
from vinmake.llm.prompts import Prompt
from vinmake.replies.quoted_names import plain

_PROMPTS = Path(__file__).parent / "prompts"
_EVALUATE = Prompt.load(_PROMPTS / "evaluate-passages.md")
_ANSWER = Prompt.load(_PROMPTS / "answer-question.md")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


class Evaluated(BaseModel):
    answering: list[int]
    better_query: str = ""


class Worded(BaseModel):
    answer: str
    quote: str


def evaluate(ask: Ask, question: str, passages: list[Passage]) -> tuple[list[Passage], str] | None:
    """Those that hold the answer, or else a better query. None where the model gave no verdict."""
    verdict = ask(_EVALUATE, Evaluated, _given(question, passages), max_tokens=300)
    if verdict is None:
        return None
    numbers = dict.fromkeys(number for number in verdict.answering if 1 <= number <= len(passages))
    return [passages[number - 1] for number in numbers], verdict.better_query.strip()[:200]


def answer(ask: Ask, question: str, sources: list[Passage]) -> tuple[str, Passage] | None:
    """With the source that it rests on. None also where it holds a figure or a quote that they do not."""
    worded = ask(_ANSWER, Worded, _given(question, sources), max_tokens=500)
    if worded is None or not (worded.answer.strip() and worded.quote.strip()):
        return None
    known = " ".join([question, *(f"{each.title} {each.text}" for each in sources)])
    rests_on = next((each for each in sources if plain(worded.quote) in plain(each.text)), None)
    if rests_on is None or {*_NUMBER.findall(worded.answer)} - {*_NUMBER.findall(known)}:
        return None
    return worded.answer.strip(), rests_on


def _given(question: str, passages: list[Passage]) -> dict[str, object]:
    listed = [{"number": n, "title": each.title, "text": each.text} for n, each in enumerate(passages, 1)]
    return {"question": question, "passages": listed}
