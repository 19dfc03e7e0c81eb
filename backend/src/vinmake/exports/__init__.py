"""Workbooks with live formulas: the BOM, the cost sheet and the buyer's quotation."""
