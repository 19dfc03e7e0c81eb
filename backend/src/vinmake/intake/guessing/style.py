"""The prose of one style: what garment it is, and what the buyer asks of it."""

from pydantic import BaseModel

from brain_contracts.messages import say
from brain_contracts.questions import Question
from vinmake.bom.categories import categories
from vinmake.intake.guessing.evidence import LONGEST_SHOWN, Evidence, prompt
from vinmake.intake.style_card import StyleDraft
from vinmake.llm.door import Ask

_LONGEST_NAME = 80
_MOST_INSTRUCTIONS = 5


class ProseGuess(BaseModel):
    description: str | None = None
    category: str | None = None
    instructions: list[str] = []


def read_prose(ask: Ask, style_ref: str | None, text: str) -> ProseGuess | None:
    """Holds only what the text bears out."""
    given = {"style_ref": style_ref, "categories": categories(), "text": text[:LONGEST_SHOWN]}
    guess = ask(prompt("read-style"), ProseGuess, given) if text.strip() else None
    if guess is None:
        return None
    evidence = Evidence(text)
    description = evidence.quoted(guess.description, _LONGEST_NAME)
    instructions = filter(None, map(evidence.quoted, guess.instructions[:_MOST_INSTRUCTIONS]))
    return ProseGuess(
        description=description,
        category=guess.category if description and guess.category in categories() else None,
        instructions=list(dict.fromkeys(instructions)),
    )


def fill_gaps(draft: StyleDraft, guess: ProseGuess) -> None:
    spec = draft.spec
    draft.instructions = guess.instructions
    if guess.description and not spec.description:
        spec.description = guess.description[0].upper() + guess.description[1:]
        draft.sources["description"] = say("source.guessed")
    if guess.category and not spec.category:
        spec.category, draft.sources["category"] = guess.category, say("source.guessed")
        doubt = say("guess.category", category=guess.category, written=guess.description)
        draft.questions.append(Question(message=doubt))
