from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer


class Contract(BaseModel):
    """Refuses unknown keys, so that a misspelt field is an error and never a silent default."""

    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)


# Written in plain digits, because `str(Decimal)` gives 1E+3 for a normalised thousand.
Number = Annotated[Decimal, PlainSerializer(lambda value: f"{value:f}", return_type=str, when_used="json")]

Amount = Annotated[Number, Field(ge=0, le=10**12)]
PositiveAmount = Annotated[Number, Field(gt=0, le=10**12)]
Share = Annotated[Number, Field(ge=0, le=1)]
"""A fraction: 0.15 is 15%."""

Garments = Annotated[int, Field(gt=0, le=10**8)]
CurrencyCode = Annotated[str, Field(pattern=r"^[A-Z]{3}$")]
Sha256 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]

# Postgres refuses NUL in text, and a line break in a one-line value could start a new mail header.
Line = Annotated[str, Field(max_length=500, pattern=r"^[^\x00\r\n]*$")]
Name = Annotated[str, Field(max_length=200, pattern=r"^[^\x00\r\n]*[^\x00\s][^\x00\r\n]*$")]
Prose = Annotated[str, Field(max_length=50_000, pattern=r"^[^\x00]*$")]
