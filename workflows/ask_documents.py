"""What do the stored mail and documents say? The graph is in `vinmake.questions.graph`."""

from typing import Annotated

from pydantic import Field

from brain_contracts.base import Contract, Line, Prose
from brain_contracts.chat import Content
from vinmake.engine.registry import register_workflow
from vinmake.engine.workflow import Asking, Workflow
from vinmake.questions.asking import ask_documents, in_words


class DocumentQuestion(Contract):
    words: Annotated[Prose, Field(min_length=1)]
    style_ref: Line | None = None


@register_workflow
class AskDocuments(Workflow[DocumentQuestion]):
    name = "ask-documents"
    description = "Answer a question from stored mail and documents, or say that they do not answer it"
    examples = (
        "what does the pack say about the lining?",
        "look up what the buyer wrote on carton sizes",
        "which test does their manual ask for?",
        "search old mail for the agreed tolerance",
        "where is the hangtag attached, going by the documents?",
    )
    parameters = DocumentQuestion

    def run(self, params: DocumentQuestion, ctx: Asking) -> list[Content]:
        assert ctx.knowledge is not None
        is_named = (params.style_ref or "").casefold() in params.words.casefold()
        question = params.words if is_named else f"{params.words} {params.style_ref}"
        return in_words(ask_documents(ctx.db, ctx.knowledge, ctx.models, question, ctx.person))
