"""Style refs: whole tokens, weighed by their label, the attachments' names and the client's past refs."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from vinmake.intake.reading.numbers import NUMBER
from vinmake.intake.reading.passage import Passage, Span
from vinmake.intake.reading.words import LETTER, Words

_TOKEN = rf"(?<![{LETTER}\d])[{LETTER}\d]+(?:[-/._][{LETTER}\d]+)*"
_SPACED_REF = r"(?-i:(?<![\w-])[A-Z]{1,4} \d{3,6}[A-Z]?(?:-\w{1,4})?)(?![\w.,]\d)"
_AMOUNT = (
    rf"(?:<currencies>|x|<quantity_labels>)?(?:{NUMBER}k?[-/x]?)+"
    r"(?:<pieces>|<dozens>|<measures>|<currencies>)?(?:[-/].*)?"
)
_DATE = (
    r"\d{1,4}([-/.])(?:\d\d?|<months>)\1(?:20|25)\d\d|20\d\d([-/.])\d\d?\2\d\d?"
    r"|\d\d?[-/]?<months>(?:[-/]?\d+)?"
)
_FUSED_LABEL = r"(?:(?:style|art|ref|model|item|no)\.)+"
_OTHER_THING = r"(?P<garment><garments> )?<other_things>:? ?(?:(?!<garments>)(?-i:[A-Z][a-z]+) )?\Z"
_REACH = 40
_LONGEST_REF = 30


@dataclass(frozen=True)
class Mention(Span):
    ref: str
    is_sure: bool
    """It is labelled as a style, or is a ref known from elsewhere."""


def ref_key(ref: str) -> str:
    """The same for each spelling of a ref; a file's name cannot hold its slashes."""
    return re.sub(r"[\W_]", "", ref).upper()


def ref_shape(ref: str) -> str:
    return re.sub(r"[^\W\d_]+", "A", re.sub(r"\d", "9", ref))


def find_mentions(passage: Passage, known: Collection[str]) -> list[Mention]:
    """`known` holds the keys of the client's past refs and of those in the attachments' names."""
    candidates = _spaced(passage, known) + _tokens(passage, known)
    candidates.sort(key=lambda mention: mention.start)
    past = {ref_key(one.ref) for one in candidates if _is_only_compared(passage, one)}
    wanted = [one for one in candidates if ref_key(one.ref) not in past] or candidates[:1]
    sure = [one for one in wanted if one.is_sure]
    keys, shapes = {ref_key(one.ref) for one in sure}, {ref_shape(one.ref) for one in sure}
    mentions = [
        one
        for one in wanted
        if ref_key(one.ref) in keys
        or ref_shape(one.ref) in shapes
        or (_looks_like_ref(one.ref) and (not sure or _heads_a_request(passage, one)))
    ]
    for one in candidates:
        if one.is_sure or _looks_like_ref(one.ref):
            passage.claim(one.start, one.end)
    mentions = [
        one for one in mentions if ref_key(one.ref) in keys or not one.ref.isdigit() or len(one.ref) > 4
    ]
    for one in mentions:
        passage.claim(one.start, one.end)
    return mentions


def refs_in_file_names(names: Iterable[str], words: Words) -> list[str]:
    refs = []
    for name in names:
        stem = PurePosixPath(name).stem
        if words.pattern(r"<not_style_files>[\W_]*\d").match(stem):
            continue
        for token in re.findall(_TOKEN, words.pattern(r"_|[-.]?<file_words>(?![^\W_])-?").sub(" ", stem)):
            ref = re.sub(r"(?:-[a-z]{4,})+$|^(?:[a-z]{4,}-)+", "", token)
            if _could_be_ref(ref, words):
                refs.append(ref)
    return refs


def is_ref_by_itself(ref: str) -> bool:
    return _looks_like_ref(ref) and not re.fullmatch(r"[0-9a-f-]{12,}|[A-Z]?[a-z]{4,}-?\d+", ref)


def _spaced(passage: Passage, known: Collection[str]) -> list[Mention]:
    mentions = []
    for found in passage.scan(_SPACED_REF):
        is_word = passage.words.pattern("<plain_words>|<fillers>|<style_labels>").match(found[0])
        if not is_word and (ref_key(found[0]) in known or passage.just_before("style_labels", found.start())):
            mentions.append(Mention(*found.span(), found[0], is_sure=True))
            passage.claim(*found.span())
    return mentions


def _tokens(passage: Passage, known: Collection[str]) -> list[Mention]:
    mentions = []
    words = passage.words
    for found in passage.scan(_TOKEN):
        if found[0].isalpha() and found[0].upper() not in known:
            continue
        label = words.pattern(_FUSED_LABEL).match(found[0])
        start = found.start() + (label.end() if label else 0)
        token = re.sub(r"(?i)\.(?:pdf|xlsx?|jpe?g|png|zip)$", "", passage.text[start : found.end()])
        for ref in _side_by_side(token):
            end = start + len(ref)
            is_known = ref_key(ref) in known and not (ref.isdigit() and _is_amount(passage, end))
            if is_known or _could_be_ref(ref, words):
                is_sure = is_known or _is_labelled(passage, start, end)
                if not is_sure and _looks_like_ref(ref) and _is_of_another_thing(passage, start):
                    passage.claim(start, end)
                elif is_sure or not words.is_one("doubtful_refs", ref):
                    mentions.append(Mention(start, end, ref, is_sure))
            start = end + 1
    return mentions


def _is_of_another_thing(passage: Passage, start: int) -> bool:
    found = passage.words.pattern(_OTHER_THING).search(passage.text, max(start - _REACH, 0), start)
    # In "áo vải AV-10" the cloth only describes the garment.
    return found is not None and not found["garment"]


def _side_by_side(token: str) -> list[str]:
    """`AB-101/AB-102` is two refs, and `SM/AK/119` one."""
    pieces = token.split("/")
    are_alike = len({ref_shape(piece) for piece in pieces}) == 1 and _looks_like_ref(pieces[0])
    return pieces if are_alike else [token]


def _is_labelled(passage: Passage, start: int, end: int) -> bool:
    is_amount = re.fullmatch(r"[\d.]+", passage.text[start:end]) and _is_amount(passage, end)
    return not is_amount and passage.just_before("style_labels", start) is not None


def _is_amount(passage: Passage, end: int) -> bool:
    return any(passage.just_after(name, end) for name in ("pieces", "dozens", "measures"))


def _could_be_ref(token: str, words: Words) -> bool:
    if not 3 <= len(token) <= _LONGEST_REF or not re.search(r"\d", token):
        return False
    if words.is_one("no_refs", token) or words.pattern(_DATE).fullmatch(token):
        return False
    has_no_letters = not re.search(f"[{LETTER}]", token)
    is_long_code = re.fullmatch(r"\d{4,}-?[A-Z](?:-\w+)?|\d{3,}-[A-Z]+-?\d+", token) and token[-1] not in "MK"
    is_amount = words.pattern(_AMOUNT).fullmatch(token) and not re.fullmatch(r"\d+[-/][A-Z\d/-]+", token)
    return has_no_letters or bool(is_long_code) or not is_amount


def _looks_like_ref(token: str) -> bool:
    has_letters = re.search(f"[{LETTER}]", token) and not re.search(r"[a-z]{5}|^\d+-?[a-z]{2}", token)
    return bool(has_letters) and sum(map(str.isdigit, token)) >= 2 and len(token) >= 4


def _heads_a_request(passage: Passage, mention: Mention) -> bool:
    opening = passage.text[passage.sentence(mention.start).start : mention.start]
    is_listed = opening.strip("- ") == "" or passage.just_before("garments", mention.start)
    return bool(is_listed and passage.later("pieces", mention.end))


def _is_only_compared(passage: Passage, mention: Mention) -> bool:
    label = passage.just_before("style_labels", mention.start)
    start = label.start() if label else mention.start
    garment = passage.just_before("garments", start)
    compared = passage.just_before("compared", garment.start() if garment else start)
    return bool(compared or passage.just_after("dropped", mention.end))
