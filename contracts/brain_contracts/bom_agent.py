from collections.abc import Callable
from decimal import Decimal
from typing import Literal, Protocol
from uuid import UUID

from brain_contracts.base import Amount, Contract, Garments, Line, Name, PositiveAmount, Prose
from brain_contracts.garments import Category, Confidence, MaterialKind, Process
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef, Provenance
from brain_contracts.units import Unit

Origin = Literal["text", "ocr", "vision", "template", "person"]
ConsumptionSource = Literal["document", "past_style", "measurements", "default", "person"]
CLIENTS_OWN = "client:"
"""Opens the id of a label or packing line that no template has, and that a person added for a client."""


class Material(Contract):
    """What a person may change on a BOM line."""

    component: Name
    kind: MaterialKind
    description: Prose = ""
    code: Line | None = None
    composition: Line | None = None
    gsm: PositiveAmount | None = None
    width_cm: PositiveAmount | None = None
    colour: Line | None = None
    placement: Line | None = None
    supplier: Line | None = None
    consumption: PositiveAmount | None = None
    """Per garment, before waste. A carton that holds twenty garments is 0.05 pc."""
    unit: Unit | None = None


class BomLine(Material):
    id: str
    """Unique in its BOM, and the same each time that the line is drafted, so that edits can follow it."""
    origin: Origin
    confidence: Confidence
    consumption_source: ConsumptionSource | None = None
    consumption_basis: Message | None = None
    """The sizes, and the width or weight, that a consumption from measurements rests on."""
    measured_on: Provenance | None = None
    colour_variants: dict[str, str] = {}
    """This material's colour in each colourway, where the pack says."""
    provenance: Provenance | None = None
    doubt: Message | None = None
    """Why the line is not HIGH, or which size its amount is for."""
    settled_by: str | None = None


class SettledAnswer(Contract):
    """What a person once decided for this client about a line that no pack listed."""

    line_id: str
    material: Material | None
    """None where the line was dropped."""
    settled_by: str


class BomGenerationRequest(Contract):
    request_id: Line
    """Sent again, it gets the first response, and nothing is read or paid for twice."""
    files: list[FileRef]
    """They describe one style. With none, the BOM is drafted from `description` and the category."""
    style_ref: str | None = None
    category: Category | None = None
    description: str = ""
    """What the buyer's mail says about this style."""
    pages: list[int] = []
    """Where given, only these pages of the PDFs are searched for a BOM."""
    past_lines: list[BomLine] = []
    """This style's last approved BOM, for consumptions that the pack does not print."""
    settled: list[SettledAnswer] = []
    past_sewing_minutes: PositiveAmount | None = None
    size_ratio: dict[Name, Garments] = {}
    """The order's, over which a consumption from measurements is averaged."""
    trace_id: UUID | None = None
    """Requests that share it share one budget for models. Without it, the request has its own."""
    run_id: UUID | None = None


class SewingMinutes(Contract):
    minutes: PositiveAmount
    source: ConsumptionSource
    provenance: Provenance | None = None


class Measurement(Contract):
    name: Line
    cm: dict[str, Decimal]
    """By size. It is a half or a full measure, as printed."""


class MeasurementChart(Contract):
    sizes: list[str]
    base_size: str
    """The one that the pack names, or else the middle one."""
    size_ratio: dict[str, int] = {}
    measurements: list[Measurement]
    provenance: Provenance


class BomGenerationResponse(Contract):
    style_ref: str | None
    category: Category | None
    template_version: str | None
    lines: list[BomLine]
    processes: list[Process] = []
    sewing_minutes: SewingMinutes | None = None
    measurements: MeasurementChart | None = None
    partial: bool = False
    skipped_pages: list[int] = []
    problems: list[Message] = []
    """Each file or run of pages that could not be read, with the cause."""
    cost_usd: Amount = Decimal(0)


class PackSummary(Contract):
    """What a quick look at one file shows, before any table is read."""

    file: FileRef
    is_tech_pack: bool = False
    is_scan: bool = False
    """A PDF with no text, which may well be the pack."""
    style_ref: str | None = None
    style_name: str | None = None
    season: str | None = None
    category: Category | None = None
    mentions: list[str] = []
    """Those of the refs asked about that the file's name or text holds as whole tokens."""
    problem: Message | None = None
    """Why the file cannot be read."""


class SummaryRequest(Contract):
    file: FileRef
    refs: list[Line] = []


class BomStreamLine(Contract):
    """One line of the service's streamed answer. The last has the response, or the problem and its status."""

    progress: Message | None = None
    response: BomGenerationResponse | None = None
    problem: Message | None = None
    status: int = 200


class BomAgent(Protocol):
    def summarize(self, file: FileRef, refs: list[str]) -> PackSummary: ...

    def generate(
        self, request: BomGenerationRequest, progress: Callable[[Message], None]
    ) -> BomGenerationResponse: ...
