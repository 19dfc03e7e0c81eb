"""Stage 5: true costs and terms become a quotation."""
