"""Reads a supplier's price list as it comes. A row that is not certain is a problem, never a guess."""

from vinmake.imports.prices.model import Choices, PricedRow, PriceList, RowProblem
from vinmake.imports.prices.reader import read_price_list, read_price_tables

__all__ = ["Choices", "PriceList", "PricedRow", "RowProblem", "read_price_list", "read_price_tables"]
