"""Corrective retrieval: retrieve, evaluate, try once more with a better query, then answer or refuse."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from brain_contracts.access import Reader
from brain_contracts.knowledge import Knowledge, Passage, Scope
from vinmake.llm.door import Ask
from vinmake.questions import by_model, by_reranker
from vinmake.questions.records import Answered
from vinmake.questions.subjects import Subject, subject_of

_FOUND, _SHOWN_TO_A_MODEL, _MOST_SOURCES = 30, 10, 3


@dataclass
class Search:
    question: str
    knowledge: Knowledge
    reader: Reader
    scope: Scope
    ask: Ask
    queries: list[str] = field(default_factory=list)
    next_query: str = ""
    subject: Subject | None = None
    """What the question names, and the documents that name it too."""
    passages: list[Passage] = field(default_factory=list)
    sources: list[Passage] = field(default_factory=list)
    model_judged: bool = False
    answered: Answered | None = None


def retrieve(search: Search) -> Search:
    query = search.next_query or search.question
    scope = search.scope.model_copy(update={"max_results": _FOUND})
    if search.subject and search.subject.documents and not search.model_judged:
        scope.among = search.subject.documents
    passages = search.knowledge.retrieve(query, scope, search.reader)
    subject = search.subject or subject_of(search.question, passages)
    return replace(
        search, queries=[*search.queries, query], passages=passages, subject=subject, next_query=""
    )


def evaluate(search: Search) -> Search:
    assert search.subject is not None
    is_first, shown = len(search.queries) == 1, search.passages[:_SHOWN_TO_A_MODEL]
    judged = by_model.evaluate(search.ask, search.question, shown) if shown else None
    sources, query = judged or by_reranker.evaluate(search.subject, search.passages, is_first)
    return replace(
        search,
        sources=sources[:_MOST_SOURCES],
        next_query=query if is_first else "",
        model_judged=judged is not None,
    )


def answer(search: Search) -> Search:
    assert search.subject is not None
    worded = by_model.answer(search.ask, search.question, search.sources) if search.model_judged else None
    text, first = worded or (search.sources[0].text, search.sources[0])
    sources = [first, *(each for each in search.sources if each is not first)]
    answered = Answered(
        question=search.question,
        verdict="answered",
        answer=text,
        is_quoted=worded is None,
        sources=sources,
        queries=search.queries,
    )
    return replace(search, answered=answered)


def refuse(search: Search) -> Search:
    answered = Answered(
        question=search.question,
        verdict="not_in_sources" if search.passages else "nothing_found",
        queries=search.queries,
    )
    return replace(search, answered=answered)


def _after_evaluating(search: Search) -> str:
    return "answer" if search.sources else "retrieve" if search.next_query else "refuse"


@cache
def corrective_graph() -> CompiledStateGraph[Any]:
    graph = StateGraph(Search)
    for node in (retrieve, evaluate, answer, refuse):
        graph.add_node(node.__name__, node)  # type: ignore[call-overload]
    graph.add_edge(START, "retrieve")
    graph.add_edge("retrieve", "evaluate")
    graph.add_conditional_edges("evaluate", _after_evaluating, ["answer", "retrieve", "refuse"])
    graph.add_edge("answer", END)
    graph.add_edge("refuse", END)
    return graph.compile()


def search_for(question: str, knowledge: Knowledge, reader: Reader, scope: Scope, ask: Ask) -> Answered:
    answered: Answered = corrective_graph().invoke(Search(question, knowledge, reader, scope, ask))[
        "answered"
    ]
    return answered
