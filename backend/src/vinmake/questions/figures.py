"""A question that asks for a kind of figure is not answered by a passage that has none of that kind."""

import re

from vinmake.replies.words import finder, word_lists


def shows_what_is_asked(question: str, text: str) -> bool:
    lists = word_lists("asking")
    return all(
        re.search("|".join(lists[f"{kind}_shown"]), text, re.IGNORECASE)
        for kind in lists["figures"]
        if finder("asking", kind).search(question)
    )
