"""Reads a picture of a page into the same words and rules that a PDF's text layer gives."""
