"""The factory's own eval cases: from people's corrections, and from a model's proposals."""
