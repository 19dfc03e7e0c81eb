"""Two locks, so that only the writing of a price waits for an import. To hold both, take the book's first."""

BOOK_LOCK = "price book"
"""For suppliers, materials and their prices."""

RATES_LOCK = "standing rates"
"""For exchange, labour, freight, duty and margins."""
