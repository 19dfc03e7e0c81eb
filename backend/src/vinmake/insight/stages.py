from pathlib import Path

STAGES_SQL = Path(__file__).with_suffix(".sql").read_text(encoding="utf-8")
"""A query of `id` and `stage`, which takes `:today`."""
