"""Two locks, so that no approval need wait for a long import. To hold both, take the book's first."""

BOOK_LOCK = "price book"
"""For suppliers, materials and their prices."""

RATES_LOCK = "standing rates"
"""For exchange, labour, freight, duty and margins."""
