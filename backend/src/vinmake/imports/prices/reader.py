from vinmake.imports.prices.model import Choices, PriceList
from vinmake.imports.tables import Table, read_tables


def read_price_list(name: str, content: bytes, choices: Choices | None = None) -> PriceList:
    return read_price_tables(read_tables(name, content), choices)


def read_price_tables(tables: list[Table], choices: Choices | None = None) -> PriceList:
    return PriceList()
