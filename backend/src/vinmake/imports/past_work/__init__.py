"""Clients and quotations from before Brain, read from the spreadsheets in which a factory kept them."""
