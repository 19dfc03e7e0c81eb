"""Reads a client's details from what a person typed. What fits no field is kept as it was said."""

import re
import unicodedata
from itertools import pairwise

from vinmake.intake.client_words import BARE_DOMAIN, EMAIL, WEBSITE, Found, client_words, is_own_name
from vinmake.intake.reading.words import THAI
from vinmake.runtime.settings import Company

_LONGEST = 3000
_CLAUSE_ENDS = r"[;\n]|,(?!\s*<form_after>|\d{3}\b)|(?<=[a-z]{3})[.!?]\s|\s[-–]\s"
_LABEL = r"(?P<address><label_address>)|(?P<contact><label_contact>)|(?P<web><label_web>)|(?P<terms><terms>)"
_PERSON_OF_A_COMPANY = (
    r"(?:<honorific> |^(?=.* (?:at|from) .*<form_after>))(?-i:([A-Z]\w+(?: [A-Z]\w+)?)) (?:at|of|from) "
)
_TOKEN = re.compile(rf"[^\s:{THAI}]+")
_JOINERS = {"&", "and", "of", "de", "du", "la", "van", "von", "+"}
_EDGE_SIGNS = " \t:,;-–\"“”'<>()?!"


def read_sentence(text: str, own: Company) -> Found:
    found, words = Found(), client_words()
    text = unicodedata.normalize("NFC", text[:_LONGEST]).replace("’", "'")
    emails, text = EMAIL.findall(text), EMAIL.sub(",", text)
    sites, text = WEBSITE.findall(text), WEBSITE.sub(",", text)
    found.take_addresses(emails, sites + BARE_DOMAIN.findall(text), own)
    field = ""
    for clause in words.pattern(_CLAUSE_ENDS).split(
        text.replace(found.domain, ",") if found.domain else text
    ):
        for label, said in _labelled(clause):
            field = _take(found, label, said.strip(_EDGE_SIGNS), field, own)
    return found


def _labelled(clause: str) -> list[tuple[str, str]]:
    """Cut where each label begins. Terms keep theirs, since it is part of what was said."""
    pieces, label, start = [], "", 0
    for match in client_words().pattern(_LABEL).finditer(clause):
        is_in_a_name = (
            match[0].istitle() and clause[: match.start()].strip() and clause[match.end() :][:1] != ":"
        )
        if is_in_a_name or (label == "terms" and match.lastgroup == "terms"):
            continue
        pieces.append((label, clause[start : match.start()]))
        label = match.lastgroup or ""
        start = match.start() if label == "terms" else match.end()
    return [*pieces, (label, clause[start:])]


def _take(found: Found, label: str, said: str, last_field: str, own: Company) -> str:
    """Returns the field that it filled, since an address goes on after its commas."""
    words = client_words()
    if label not in ("address", "terms"):
        said = _without_domestic(found, said)
    if is_only_request(said):
        return last_field if not said and not label else ""
    value = words.pattern(r"^(?:is |là |la |คือ)?[\s:]*").sub("", said)
    if label == "contact" and not found.contact:
        found.contact = words.pattern("^<honorific> ?").sub("", value).rstrip(".").removesuffix(" at")
        return "contact"
    if label == "address" or (
        not label and (last_field == "address" or found.name) and _is_a_place(said, last_field)
    ):
        place = words.pattern("^<place> ?").sub("", value).rstrip(".")
        found.address = ", ".join(filter(None, [found.address, place]))
        return "address"
    if label in ("", "web") and not found.name and _take_name(found, said, own):
        return "address" if found.address else "name"
    found.unplaced.append(said)
    return ""


def _without_domestic(found: Found, said: str) -> str:
    for kind in ("foreign", "domestic"):
        match = client_words().find(kind, said)
        # "Local Heroes Ltd" is a name.
        if match and not (match[0].istitle() and said[match.end() :].strip()[:1].isupper()):
            found.domestic = kind == "domestic"
            return " ".join(said.replace(match[0], " ").split())
    return said


def _take_name(found: Found, said: str, own: Company) -> bool:
    words = client_words()
    if person := words.pattern(_PERSON_OF_A_COMPANY).search(said):
        found.contact, said = person[1], said[person.end() :]
    name = _quoted(said) or _after_label(said) or _with_legal_form(said) or _capitalised(said) or _plain(said)
    if not name or is_own_name(name, own):
        return False
    before, _, after = said.partition(name)
    found.name = name if words.pattern(r"<form_after>$").search(name) else name.rstrip(".")
    for rest in (before, after):
        place = words.pattern(r"<place> ?(.+?)(?: ?<named>.*)?$").search(rest)
        if place and _is_a_place(place[1], "") and not is_only_request(place[1]):
            found.address = place[1].strip(_EDGE_SIGNS + ".")
        elif rest is after and not is_only_request(rest):
            found.unplaced.append(rest.strip(_EDGE_SIGNS))
    return True


def _quoted(said: str) -> str:
    match = re.search(r'["“]([^"“”]{2,})(?:["”]|$)', said)
    return match[1].strip() if match else ""


def _after_label(said: str) -> str:
    match = client_words().pattern(r"<named>[\s:]*(.+)").search(said)
    name = _up_to_its_end(match[1]) if match else ""
    return re.split(f"(?<=[A-Za-z.]) (?=[{THAI}])", name)[0]


def _with_legal_form(said: str) -> str:
    """Vietnamese and Thai put the form first, and their names need no capital letters."""
    words = client_words()
    if thai := words.pattern(rf"(?=[{THAI}])<form_before>.+?(?=[{THAI}])<form_after>").search(said):
        return thai[0]
    match = words.pattern(r"<form_before> <form_kind> .+").search(said)
    return _up_to_its_end(match[0]) if match else ""


def _capitalised(said: str) -> str:
    """The first run of words with capital letters that is not the request, a place or a style's ref."""
    words = client_words()
    # A sentence's first word has a capital letter whatever it is.
    opening = words.pattern(r"(?:<verbs>\s*)*(?:(?:new )?<client>)?").match(said)
    tokens = list(_TOKEN.finditer(said, opening.end() if opening else 0))
    for index, token in enumerate(tokens):
        is_place = words.pattern(r"<located>(?-i:(?: [^\Wa-z]\w*)*)$").search(said[: token.start()].rstrip())
        if _has_capital(token[0]) and not is_place and not re.search(r"\d{3}", token[0]):
            name = _run_from(said, tokens[index:])
            # Minh Anh is a name, although without their marks both words are pronouns.
            is_request = not words.pattern("<marked_request>|\\W").sub("", name)
            if not is_request and (token.start() > 0 or not is_only_request(name)):
                return name
    return ""


def _run_from(said: str, tokens: list[re.Match[str]]) -> str:
    end = tokens[0].end()
    for last, token in pairwise(tokens):
        is_last_number = token is tokens[-1] and re.fullmatch(r"\d{1,2}", token[0])
        is_part = _has_capital(token[0]) or is_last_number or client_words().is_one("form_after", token[0])
        if said[last.end() : token.start()].strip() or not (is_part or token[0] in _JOINERS):
            break
        end = token.end() if is_part else end
    return said[tokens[0].start() : end]


def _plain(said: str) -> str:
    """A name with no capital letter counts only where it directly follows the word for a client."""
    match = (
        client_words().pattern(r"^(?:<request>\s*)*<client>(?:\s*(?:new|mới|moi|ใหม่))?[\s:]+(.+)").match(said)
    )
    name = _up_to_its_end(match[1]) if match else ""
    is_more_request = client_words().pattern(r"<request>|<client>|<place>").match(name)
    # Vietnamese goes on describing a client after the noun, and gives its names capital letters.
    return "" if is_more_request or re.search("[À-ỹ]", re.sub(f"[{THAI}]", "", name)) else name


def _up_to_its_end(text: str) -> str:
    return client_words().pattern("(?-i:(?<!^)(?:<name_ends>|<place>))").split(text)[0].strip(_EDGE_SIGNS)


def _has_capital(word: str) -> bool:
    return word != word.lower()


def _is_a_place(said: str, last_field: str) -> bool:
    words = client_words()
    place = words.pattern("^<place> ?").sub("", said)
    if words.find("countries", place) or (words.find("street", place) and re.search(r"\d", place)):
        return True
    is_proper = all(word[0].isupper() or word[0].isdigit() for word in place.split())
    return last_field != "contact" and (is_proper or (last_field == "address" and len(place.split()) == 1))


def is_only_request(said: str) -> bool:
    return not re.search(r"\w", client_words().pattern("<request>|<client>").sub("", said))
