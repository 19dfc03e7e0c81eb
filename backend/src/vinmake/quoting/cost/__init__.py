"""Stage 4: a BOM and the price book become a true cost."""
