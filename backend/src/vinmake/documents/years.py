_BUDDHIST_ERA = 543


def common_era(written: int) -> int:
    """Thai years run 543 ahead, and are shortened too: 69 is 2569, which is 2026."""
    if written < 100:
        written += 2500 if written >= 60 else 2000
    return written - _BUDDHIST_ERA if written > 2400 else written
