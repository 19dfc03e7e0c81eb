from brain_contracts.messages import BrainError, TooLargeError, say

MEGABYTE = 1024 * 1024
MAX_MEGABYTES = 200
MAX_UNPACKED_MEGABYTES = 1000
MAX_PAGES = 1000
MAX_MEGAPIXELS = 120
MAX_CELLS = 2_000_000


def check_size(name: str, size: int) -> None:
    if size == 0:
        raise BrainError(say("documents.empty", name=name))
    if size > MAX_MEGABYTES * MEGABYTE:
        raise TooLargeError(say("documents.too_large", name=name, limit=MAX_MEGABYTES))
