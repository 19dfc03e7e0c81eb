"""The two passages of a reply that a model may write, and what keeps them out of it."""

import re
import unicodedata
from collections.abc import Collection, Iterator

from brain_contracts.base import Contract, Prose
from brain_contracts.messages import Language, Message, say
from brain_contracts.quotation import BuyerQuotation
from vinmake.replies.figures import unsupported_figures
from vinmake.replies.mentions import mask_figures
from vinmake.replies.quoted_names import QuotedNames, plain
from vinmake.replies.words import any_of, finder, word_lists

_LONGEST = 1200
_TELLING_WORD = 6
# Mail programs make a link of a bare domain too.
LINK = re.compile(r"\S*(?:://|@|\b[a-z0-9-]{2,}\.[a-z]{2,}\b)\S*", re.IGNORECASE)


class Passages(Contract):
    """Code writes all the rest: the greeting, prices, terms, answers and signature."""

    opening: Prose
    closing: Prose

    @property
    def text(self) -> str:
        return f"{self.opening}\n\n{self.closing}"


class ModelPassages(Passages):
    answers: dict[str, str]
    """Those that the model saw, by question."""
    people: list[str]
    """The parts of the recipient's and the signer's names that it used."""


def tidy(text: str) -> str:
    """Invisible and full-width characters would carry a word or a figure past the checks."""
    narrow = re.sub("[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    visible = "".join(each for each in narrow if each.isspace() or unicodedata.category(each)[0] != "C")
    paragraphs = re.split(r"\n\s*\n", unicodedata.normalize("NFC", visible).strip())
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def objections(
    passages: Passages, quotation: BuyerQuotation, language: Language, outsiders: Collection[str]
) -> Iterator[Message]:
    """`outsiders` are the names of the other clients and the suppliers."""
    if not all(0 < len(passage) <= _LONGEST for passage in (passages.opening, passages.closing)):
        yield say("reply.model_unusable")
    unnamed = QuotedNames(quotation).pattern.sub("…", passages.text).replace("’", "'")
    if LINK.search(unnamed):
        yield say("reply.model_overstepped", matter="address")
    for figure in unsupported_figures(passages.text, quotation, language=language):
        yield say("reply.model_figure", figure=figure.text)
    for matter in word_lists("commitments"):
        if finder("commitments", matter).search(mask_figures(unnamed)):
            yield say("reply.model_overstepped", matter=matter)
    if name_among(outsiders, unnamed, quotation.model_dump_json()):
        yield say("reply.model_overstepped", matter="inside")


def name_among(outsiders: Collection[str], text: str, known: str) -> str | None:
    """By its first two words or a long first one, as "Southgate Apparel Ltd" is called in a mail.

    A name in `known` is no news to the reader.
    """
    own = plain(known)
    names = set()
    for words in filter(None, map(str.split, outsiders)):
        names.add(" ".join(words[:2]).rstrip(",."))
        if len(words[0]) >= _TELLING_WORD:
            names.add(words[0].rstrip(",."))
    # Case tells the client Next from the next step.
    spellings = {each for name in names if plain(name) not in own for each in (name, name.title())}
    found = re.search(any_of(spellings), text)
    return found[0] if found else None
