"""What a question is about. A pack names its style and buyer once, and seldom beside the answer."""

import re
from dataclasses import dataclass

from brain_contracts.knowledge import Passage
from vinmake.intake.reading.words import detect_language
from vinmake.knowledge.terms import letters_of, refs_in, words_of
from vinmake.replies.words import finder

_MOST_DOCUMENTS, _LIKELIEST = 20, 3
# NF-2041, KS900, 77310-M and 26-5108, but neither 180gsm nor 1914-1918.
_REF = re.compile(
    r"(?<![\w-])(?=[\w/-]*\d{3}|\w*\d\w*-\w*\d)(?!\d{4}-\d{2,4}\b)"
    r"(?:[A-Za-z]\w*|\d+(?=-[\dA-Z]))(?:[-/]\w+)*(?:['’]s)?",
    re.ASCII,
)
_WORD = re.compile(r"(?<![\w-])([^\W\d_]{3,})(?:['’]s)?(?![\w-])")


@dataclass(frozen=True)
class Subject:
    question: str
    is_english: bool
    refs: list[str]
    documents: list[str]
    """The provenance ids of those that hold one of the refs, or else are named by the question."""
    rest: str
    """What is asked about them."""


def subject_of(question: str, passages: list[Passage]) -> Subject:
    refs = refs_named(question)
    rest, texts = _REF.sub(" ", question), texts_by_document(passages)
    if refs:
        names = names_in(rest)
        documents = [key for key, text in texts.items() if any(ref in letters_of(text) for ref in refs)]
    else:
        # A name that titles no file may say which passage is meant, and stays.
        titles = " ".join(each.title for each in passages[:_LIKELIEST] if each.file)
        names = {words_of(each[1]) for each in _telling_words(rest)} & {*words_of(titles).split()}
        documents = [key for key, text in texts.items() if names and names <= {*words_of(text).split()}]
    rest = " ".join(_WORD.sub(lambda each: " " if words_of(each[1]) in names else each[0], rest).split())
    is_english = detect_language(question) == "en"
    return Subject(question, is_english, refs, documents[:_MOST_DOCUMENTS], rest)


def refs_named(question: str) -> list[str]:
    return [ref for written in _REF.findall(question) for ref in refs_in(written)]


def document_of(passage: Passage) -> str:
    return passage.provenance_id.partition("#")[0]


def texts_by_document(passages: list[Passage]) -> dict[str, str]:
    texts: dict[str, str] = {}
    for each in passages:
        heading = f"{each.title} {each.sender.name} {each.sender.address}" if each.sender else each.title
        texts[document_of(each)] = f"{texts.get(document_of(each), heading)}\n{each.text}"
    return texts


def names_in(question: str) -> set[str]:
    """Words with a capital inside the sentence. Where every word has one, that tells nothing."""
    if question.istitle():
        return set()
    return {words_of(each[1]) for each in _telling_words(question) if each.start() and each[1].istitle()}


def _telling_words(question: str) -> list[re.Match[str]]:
    return [each for each in _WORD.finditer(question) if not finder("asking", "empty").fullmatch(each[1])]
