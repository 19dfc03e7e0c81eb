"""Stage 3: the card on which people settle a BOM."""
