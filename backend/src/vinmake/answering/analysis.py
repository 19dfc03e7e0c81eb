"""The analysis agent: what a mail says, how pressing it is, and what it asks the factory to do."""

import re
from datetime import date, timedelta
from pathlib import Path
from typing import cast, get_args

from pydantic import BaseModel

from brain_contracts.mail import Mail
from brain_contracts.messages import Language
from vinmake.answering.draft import MOST_ITEMS, ActionItem, Analysis, Intent, Urgency
from vinmake.intake.reading.dates import find_dates
from vinmake.intake.reading.layout import plain_signs, split_signature
from vinmake.intake.reading.passage import Passage
from vinmake.intake.reading.words import Words, detect_language, words_for
from vinmake.llm.door import Ask
from vinmake.llm.prompts import Prompt
from vinmake.replies.passages import tidy
from vinmake.replies.questions import is_question, sentences_of
from vinmake.replies.quoted_names import plain
from vinmake.replies.tone import detect_tone
from vinmake.replies.words import any_of, finder, word_lists

LONGEST_READ = 20_000

_PROMPT = Prompt.load(Path(__file__).parent / "prompts" / "analyse-mail.md")
_WORDS = word_lists("everyday")
_COMMAND = re.compile(rf"(?:{any_of(_WORDS['links'])}[\s,]*)?{any_of(_WORDS['commands'])}\s", re.IGNORECASE)
_PRESSING = timedelta(days=2)
_LONGEST_ITEM, _LONGEST_SUMMARY = 500, 300
_SHORTEST_TELLING = 25


class Analysed(BaseModel):
    summary: str
    intent: Intent
    urgency: Urgency
    action_items: list[str]


def analyse(mail: Mail, ask: Ask) -> Analysis:
    """A model may add an item that it can quote, and never takes one away."""
    text = plain_signs(mail.text[:LONGEST_READ])
    words = words_for(f"{mail.subject}\n{text}")
    message = split_signature(text, words)[0]
    found = detect_language(f"{mail.subject}\n{message}")
    language = cast("Language", found) if found in get_args(Language) else "en"
    sentences = sentences_of(message, _asks)
    asked = [each for each in sentences if _asks(each) and not each.endswith(":")]
    read = ask(_PROMPT, Analysed, {"subject": mail.subject, "text": text})
    for quoted in map(tidy, read.action_items if read else []):
        is_known = any(plain(quoted) in plain(each) or plain(each) in plain(quoted) for each in asked)
        if not is_known and quoted and plain(quoted) in plain(text):
            asked.append(" ".join(quoted.split()))
    today = mail.sent_at.date() if mail.sent_at else None
    items = [
        ActionItem(text=each[:_LONGEST_ITEM], due=_due(each, words, today, language))
        for each in list(dict.fromkeys(asked))[:MOST_ITEMS]
        if not mail.automatic
    ]
    return Analysis(
        summary=(tidy(read.summary) if read else _summary(sentences) or mail.subject)[:_LONGEST_SUMMARY],
        intent=read.intent if read else _intent(mail.subject, message, asked),
        urgency=read.urgency if read else _urgency(mail, message, items, today),
        language=language,
        items=items,
    )


def _asks(sentence: str) -> bool:
    sentence = sentence.replace("’", "'")
    if is_question(sentence):
        return True
    meant = finder("everyday", "not_requests").sub("…", sentence)
    return bool(finder("everyday", "requests").search(meant) or any(map(_COMMAND.match, meant.split(", "))))


def _due(sentence: str, words: Words, today: date | None, language: Language) -> date | None:
    """Only one clear day that is still to come."""
    dates = find_dates(Passage(sentence, words), today, day_first=language != "en")
    days = {day for each in dates for day in each.readings if today is None or day >= today}
    return days.pop() if len(days) == 1 and all(len(each.readings) < 2 for each in dates) else None


def _summary(sentences: list[str]) -> str:
    """Its first two sentences that are more than a greeting."""
    telling = [each for each in sentences if len(each) >= _SHORTEST_TELLING and not each.endswith(",")]
    return " ".join([each for each in telling if not finder("questions", "courtesies").search(each)][:2])


def _intent(subject: str, message: str, asked: list[str]) -> Intent:
    if not asked:
        return "information"

    def signs(intent: str) -> int:
        weighed = ((subject, 3), (" ".join(asked), 1), (message, 1))
        return sum(
            weight * len({*finder("everyday", intent).findall(text.lower())}) for text, weight in weighed
        )

    likeliest = max(_WORDS["intents"], key=signs)
    return cast("Intent", likeliest) if signs(likeliest) > 1 else "question"


def _urgency(mail: Mail, message: str, items: list[ActionItem], today: date | None) -> Urgency:
    if not items:
        return "low"
    is_soon = today and any(item.due and item.due <= today + _PRESSING for item in items)
    if is_soon or detect_tone(mail.model_copy(update={"text": message})) == "urgent":
        return "high"
    return "low" if finder("everyday", "relaxed").search(message) else "normal"
