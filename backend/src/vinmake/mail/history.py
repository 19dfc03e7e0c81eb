"""Tells a mail's new words from the earlier mail that it quotes or forwards."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

_MARKS = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), Loader=yaml.CSafeLoader)
_HEADERS = {label: header for header, labels in _MARKS["headers"].items() for label in labels}


def _any_of(mark: str) -> str:
    return "|".join(map(re.escape, _MARKS[mark]))


_FORWARD_SUBJECT = re.compile(rf"(?:\[[^\]]*\] ?)?(?:{_any_of('forward_prefixes')}) ?[:：] ?", re.IGNORECASE)
_FORWARD_RULE = re.compile(rf"[-_= ]*(?:{_any_of('forward_rules')}) ?(?:[-_=:]|$)", re.IGNORECASE)
_REPLY_RULE = re.compile(rf"[-_= ]+(?:{_any_of('reply_rules')}) ?[-_=]", re.IGNORECASE)
_WROTE = re.compile(rf"(?:{_any_of('wrote')})(?: ?[:：]?$|.{{0,90}}@.{{0,60}}[:：]$)", re.IGNORECASE)
_WHEN_OR_WHO = re.compile(r"\d{4}|\d:\d\d|@")
_HEADER_LINE = re.compile(r"\*?([^:：*]{1,16})[:：]\*? ?(.*)")
_LONGEST_MARK = 400
_LONGEST_HEADER_BLOCK = 30


@dataclass
class Earlier:
    """A mail pasted below the new words."""

    headers: dict[str, str] = field(default_factory=dict)
    body: str = ""
    is_marked_as_forward: bool = False


def is_forward(subject: str) -> bool:
    return _FORWARD_SUBJECT.match(subject) is not None


def without_forward_prefix(subject: str) -> str:
    return _FORWARD_SUBJECT.sub("", subject, count=1) if is_forward(subject) else subject


def split_history(body: str) -> tuple[str, Earlier | None]:
    """The new words, answers between quoted lines included, and the mail pasted below them."""
    lines = body.splitlines()
    new: list[str] = []
    for number, line in enumerate(lines):
        if _starts_earlier_mail(lines, number) and (not _is_quoted(line) or _FORWARD_RULE.match(_bare(line))):
            return _joined(new), _earlier_mail(lines[number:])
        if _is_quoted(line):
            continue
        if not _is_attribution(lines, number):
            new.append(line.rstrip())
            continue
        if new and _is_wrapped_attribution(new[-1], line):
            new.pop()
        following = next((later for later in lines[number + 1 : number + 6] if later.strip()), "")
        if not _is_quoted(following):
            break
    return _joined(new), None


def _is_quoted(line: str) -> bool:
    return line.lstrip().startswith(">")


def _bare(line: str) -> str:
    return line[:_LONGEST_MARK].lstrip("> \t").rstrip()


def _joined(lines: list[str]) -> str:
    return "\n".join(lines).rstrip("_-=> \t\n").strip()


def _is_attribution(lines: list[str], number: int) -> bool:
    line = _bare(lines[number])
    previous = _bare(lines[number - 1]) if number else ""
    return bool(_WROTE.search(line) and _WHEN_OR_WHO.search(previous + line))


def _is_wrapped_attribution(previous: str, line: str) -> bool:
    has_time = re.compile(r"\d:\d\d").search
    return bool(has_time(previous)) and not has_time(line)


def _starts_earlier_mail(lines: list[str], number: int) -> bool:
    line = _bare(lines[number])
    if _FORWARD_RULE.match(line) or _REPLY_RULE.match(line):
        return True
    if _header(line) is None:
        return False
    headers, _ = _header_block(lines[number : number + _LONGEST_HEADER_BLOCK])
    # A request may open like a memo, or give a route as "From" and "To"; neither has a time or an address.
    has_stamp = "@" in headers.get("sender", "") or re.search(r"\d:\d\d", headers.get("date", ""))
    return "sender" in headers and bool({"date", "subject"} & headers.keys()) and bool(has_stamp)


def _header(line: str) -> tuple[str, str] | None:
    match = _HEADER_LINE.match(line)
    if match is None or match[1].strip().lower() not in _HEADERS:
        return None
    return _HEADERS[match[1].strip().lower()], match[2].strip("| ")


def _header_block(lines: list[str]) -> tuple[dict[str, str], int]:
    """The headers with which these lines begin, and the number of lines that they take."""
    headers: dict[str, str] = {}
    latest = None
    length = 0
    for number, line in enumerate(map(_bare, lines)):
        header = _header(line)
        if header and header[0] not in headers:
            latest = header[0]
            headers[latest] = header[1]
        elif not line:
            continue
        elif latest in {"sender", "to", "cc"} and number == length and "@" in line:
            headers[latest] += f" {line}"
        else:
            break
        length = number + 1
    return headers, length


def _earlier_mail(lines: list[str]) -> Earlier:
    first = _bare(lines[0])
    if _header(first) is None:
        lines = lines[1:]
    headers, length = _header_block(lines[:_LONGEST_HEADER_BLOCK])
    body = lines[length:]
    if length and _is_quoted(lines[length - 1]):
        body = [line.lstrip().removeprefix(">").removeprefix(" ") for line in body]
    return Earlier(headers, "\n".join(body), is_marked_as_forward=bool(_FORWARD_RULE.match(first)))
