"""Where spans go: any OpenTelemetry endpoint, or LangSmith. Both send in the background."""

from collections.abc import Mapping
from datetime import datetime
from uuid import UUID, uuid4

from langsmith import Client, RunTree
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import SpanContext, Status, StatusCode, TraceFlags

from vinmake.runtime.tracing import Span

_SECONDS = 5


class OpenTelemetrySink:
    def __init__(self, url: str, headers: Mapping[str, str]) -> None:
        exporter = OTLPSpanExporter(url, headers=dict(headers), timeout=_SECONDS)
        self._processor = BatchSpanProcessor(exporter, schedule_delay_millis=1000)
        self._resource = Resource({"service.name": "brain"})

    def send(self, root: Span) -> None:
        self._send(root, root.session_id, uuid4().int, None)

    def close(self) -> None:
        self._processor.shutdown()  # type: ignore[no-untyped-call]

    def _send(self, span: Span, session: UUID, trace: int, parent: SpanContext | None) -> None:
        context = SpanContext(trace, span.id, False, TraceFlags(TraceFlags.SAMPLED))
        # Each service groups by a name of its own.
        attributes = span.facts | {
            "session.id": str(session),
            "langsmith.metadata.session_id": str(session),
            "openinference.span.kind": span.kind.upper(),
        }
        texts = {"input.value": span.text("input"), "output.value": span.text("output")}
        self._processor.on_end(
            ReadableSpan(
                span.name,
                context,
                parent,
                self._resource,
                attributes | {name: text for name, text in texts.items() if text},
                status=Status(StatusCode.ERROR, span.error) if span.error else Status(StatusCode.OK),
                start_time=_nanoseconds(span.started),
                end_time=_nanoseconds(span.ended),
            )
        )
        for child in span.children:
            self._send(child, session, trace, context)


class LangSmithSink:
    def __init__(self, url: str, key: str, project: str) -> None:
        self._client = Client(url, api_key=key, timeout_ms=_SECONDS * 1000, omit_traced_runtime_info=True)
        self._project = project

    def send(self, root: Span) -> None:
        self._send(root, root.session_id, None)

    def close(self) -> None:
        self._client.flush(_SECONDS)
        self._client.cleanup()

    def _send(self, span: Span, session: UUID, parent: RunTree | None) -> None:
        given, made = span.text("input"), span.text("output")
        run = RunTree(
            name=span.name,
            run_type=span.kind,
            parent_run=parent,
            start_time=span.started,
            end_time=span.ended,
            inputs={"input": given} if given else {},
            outputs={"output": made} if made else {},
            error=span.error,
            extra={"metadata": span.facts | {"session_id": str(session)}},
            project_name=self._project,
            ls_client=self._client,
        )
        run.post()
        for child in span.children:
            self._send(child, session, run)


def _nanoseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1e6) * 1000
