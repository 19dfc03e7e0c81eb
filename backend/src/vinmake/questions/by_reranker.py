"""Judges passages with no language model: by the reranker in English, and otherwise by their words."""

from brain_contracts.knowledge import Passage
from vinmake.knowledge.terms import words_of
from vinmake.llm.reranking import local_reranker
from vinmake.questions.figures import shows_what_is_asked
from vinmake.questions.overlap import share_held, terms_of
from vinmake.questions.subjects import Subject, document_of, names_in, texts_by_document

_RERANKED = 6
# The reranker's scores run from -11 to 10, the search's and the share of words from 0 to 1.
_FOR_SEARCH, _FOR_WORDS = 8, 4
# A question that has lost its names scores lower.
_ENOUGH, _ENOUGH_FOR_THE_REST, _ENOUGH_BY_WORDS = -3, -7, 0.75
_MOST_WORDS = 0.5
# Enough for Norman to be found in Normandy, and for a slip near a name's end.
_START_OF_A_NAME = 4


def evaluate(subject: Subject, passages: list[Passage], is_first: bool) -> tuple[list[Passage], str]:
    """Those that hold the answer, best first, or else a better query."""
    terms = terms_of(subject.rest)
    better_query = subject.rest if is_first and subject.documents and terms else ""
    if subject.refs and (better_query or not subject.documents):
        # Any passage that names the style would pass, whatever is asked about it.
        return [], better_query
    question = subject.question if is_first else subject.rest
    fitting = [
        each for each in _about_its_names(question, passages) if shows_what_is_asked(question, each.text)
    ]
    shares = [share_held(terms, each.text) for each in fitting[:_RERANKED]]
    likeliest = list(zip(fitting, shares, strict=False))
    if reranker := local_reranker() if subject.is_english else None:
        enough = _ENOUGH if is_first else _ENOUGH_FOR_THE_REST
        scores = reranker.score(question, [each.text for each, _ in likeliest])
        margins = [
            score + _FOR_SEARCH * each.score + _FOR_WORDS * share - enough
            for score, (each, share) in zip(scores, likeliest, strict=True)
        ]
    else:
        margins = [each.score + share - _ENOUGH_BY_WORDS for each, share in likeliest]
    ranked = sorted(zip(margins, likeliest, strict=True), key=lambda pair: -pair[0])
    passed = [pair for margin, pair in ranked if margin >= 0]
    if better_query and not (passed and passed[0][1] >= _MOST_WORDS):
        return [], better_query
    return [each for each, _ in passed], ""


def _about_its_names(question: str, passages: list[Passage]) -> list[Passage]:
    """A document that never mentions a name in the question is about someone else."""
    starts = {name[:_START_OF_A_NAME] for name in names_in(question)}
    if not starts:
        return passages
    letters = {key: "".join(words_of(text).split()) for key, text in texts_by_document(passages).items()}
    holding = {document for document, held in letters.items() if all(start in held for start in starts)}
    return [each for each in passages if document_of(each) in holding]
