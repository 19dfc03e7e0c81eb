"""`brain ask`: answers each line of standard input from what is stored."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from brain_contracts.messages import BrainError, UnavailableError, say
from vinmake.toolchain.folders import home_folder
from vinmake.wording import render

if TYPE_CHECKING:
    from vinmake.questions.records import Answered


def ask(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Answer each line of standard input from stored mail and documents, reading as a manager."""
    from vinmake import bootstrap
    from vinmake.questions.asking import ask_documents
    from vinmake.runtime.config import load_config

    home, number, faults = home_folder(), 0, 0
    with bootstrap.open_brain(home, load_config(home)) as services:
        for number, line in enumerate(sys.stdin.buffer, 1):
            question = line.decode("utf-8-sig", errors="replace")
            try:
                with services.database.transaction() as db:
                    answered = ask_documents(db, services.knowledge, services.models, question, None)
                print(json.dumps(_document(answered)) if as_json else _text(answered), flush=True)
            except UnavailableError:
                raise
            except BrainError as error:
                faults += 1
                cause = render(error.message)
                print(f"brain: line {number}: {cause}", file=sys.stderr)
                # So that each answer stays on its question's line.
                if as_json:
                    print(
                        json.dumps({"answer": "", "refused": True, "sources": [], "error": cause}), flush=True
                    )
    if not number:
        raise BrainError(say("knowledge.empty_question"))
    if faults:
        raise typer.Exit(1)


def _document(answered: "Answered") -> dict[str, object]:
    return {
        "answer": render(say(f"asking.{answered.verdict}")) if answered.refused else answered.answer,
        "refused": answered.refused,
        "sources": [each.model_dump(mode="json", exclude={"file", "mail_id"}) for each in answered.sources],
        "verdict": answered.verdict,
        "model": answered.model,
    }


def _text(answered: "Answered") -> str:
    from brain_contracts.chat import Text
    from vinmake.questions.asking import in_words

    lines = [render(part.message) for part in in_words(answered) if isinstance(part, Text)]
    return "\n".join([f"> {answered.question}", *lines, ""])
