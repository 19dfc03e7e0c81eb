"""What to call a buyer, from the name that their mail program shows."""

import re
import unicodedata
from dataclasses import dataclass

from anyascii import anyascii

from vinmake.replies.words import any_of, finder, word_lists

_WORDS = word_lists("names")
_REMARK = re.compile(r"\(.*?\)|\[.*?\]|<.*?>|\s[-–|/@]\s.*|\|.*|[\"“”]")
_THAI_TITLE = re.compile(rf"^{any_of(_WORDS['thai_titles'])}\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Addressee:
    full: str
    given: str
    """The name that a friendly mail uses."""
    family: str
    """Empty where a title goes with the given name, as in Vietnam and Thailand."""
    title: str
    """Only ever the buyer's own: a name does not tell Mr from Ms."""
    vietnamese_title: str

    @property
    def friendly(self) -> str:
        """Keeps the title of "Mr Hale", whose given name we do not know."""
        return f"{self.title} {self.full}" if self.title and self.given == self.full else self.given


def addressee(shown_name: str) -> Addressee | None:
    """None where the name is not a person's."""
    name = _REMARK.sub(" ", unicodedata.normalize("NFC", shown_name)).strip(" '")
    name = _in_spoken_order(name)
    if re.search(r"[@\d_]", name) or finder("names", "roles").search(name):
        return None
    words = [_capitalised(word) for word in _THAI_TITLE.sub("", name).split()]
    title = _take_title(words, "titles")
    # Anh is a given name too: "Anh Nguyen".
    anh_is_name = len(words) == 2 and _is_family_name(words[1]) and not _is_also_given(words[1])
    vietnamese_title = "" if anh_is_name else _take_title(words, "vietnamese_titles")
    if not any(word.strip(".").isalpha() or len(word) > 2 for word in words):
        return None
    full = " ".join(words)
    if _family_name_first(words):
        return Addressee(full, words[-1], "", title, vietnamese_title)
    is_initial = len(words[0].strip(".")) == 1
    family = words[-1] if full.isascii() or not _is_family_name(words[-1]) else ""
    return Addressee(full, full if is_initial else words[0], family, title, vietnamese_title)


def _in_spoken_order(name: str) -> str:
    """Turns "PRETORIUS, Dawid" round, and drops the job from "Dawid Pretorius, Buying"."""
    parts = [part.strip() for part in name.split(",")]
    parts = [part for part in parts if part and part.lower().strip(".") not in _WORDS["suffixes"]]
    if len(parts) < 2:
        return "".join(parts)
    if " " in parts[0] and finder("names", "roles").search(parts[1]):
        return parts[0]
    if _is_family_name(parts[0]) and " " in parts[1]:
        return f"{parts[0]} {parts[1]}"
    return f"{parts[1]} {parts[0]}"


def _take_title(words: list[str], titles: str) -> str:
    if len(words) > 1 and words[0].lower().rstrip(".") in _WORDS[titles]:
        return words.pop(0).rstrip(".")
    return ""


def _capitalised(word: str) -> str:
    """Leaves McLeod and the initials JP as they are."""
    return word.title() if word.islower() or (word.isupper() and len(word) > 2) else word


def _family_name_first(words: list[str]) -> bool:
    if not _is_family_name(words[0]):
        return False
    if not _is_also_given(words[0]):
        return True
    ends_in_family_name = _is_family_name(words[-1]) and not _is_also_given(words[-1])
    return len(words) > 3 or (not ends_in_family_name and (len(words) == 3 or not "".join(words).isascii()))


def _is_family_name(word: str) -> bool:
    return anyascii(word).lower() in _WORDS["vietnamese_family_names"]


def _is_also_given(word: str) -> bool:
    return anyascii(word).lower() in _WORDS["also_given_names"]
