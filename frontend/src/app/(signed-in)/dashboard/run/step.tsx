import { ChevronRight } from "lucide-react";

import { Badge, Notice } from "@/kit";
import type { Message, Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "../words";

export function Step({ step }: { step: Schemas["StepDetail"] }) {
  const t = useWords(words);
  const { word, say, format } = useWording();
  const kept = [
    [t("given"), step.given],
    [t("made"), step.made],
  ] as const;
  return (
    <li className="space-y-1.5 px-3 py-2">
      <p className="flex items-baseline gap-3">
        <span className="grow font-medium">{word("step", step.node)}</span>
        <span className="text-xs text-muted">{format.dateTime(step.created_at)}</span>
        <span className="figure w-16">{format.duration(step.milliseconds)}</span>
      </p>
      {step.error && <Notice tone="danger">{say(step.error)}</Notice>}
      {step.calls.map((call, index) => (
        <div key={index} className="flex flex-wrap items-center gap-x-3 text-xs text-muted">
          <Badge tone={call.outcome === "failed" ? "danger" : "neutral"}>{word("call", call.outcome)}</Badge>
          <span className="text-ink">{call.model}</span>
          <span>{t("prompt", { name: word("prompt", call.prompt), version: call.prompt_version })}</span>
          <span>{t("tokens", { given: call.input_tokens ?? 0, made: call.output_tokens ?? 0 })}</span>
          <span>{format.money(call.cost, "USD", 4)}</span>
          {call.milliseconds !== null && <span>{format.duration(call.milliseconds)}</span>}
          {call.problem && <span className="text-danger">{say(call.problem)}</span>}
        </div>
      ))}
      {kept.map(
        ([label, value]) =>
          !isEmpty(value) && (
            <details key={label} className="group text-xs">
              <summary className="flex items-center gap-1 text-muted">
                <ChevronRight className="size-3.5 group-open:rotate-90" />
                {label}
              </summary>
              <div className="mt-1 max-h-96 overflow-auto rounded-md bg-sunken p-2" tabIndex={0}>
                <Outline value={value} />
              </div>
            </details>
          ),
      )}
    </li>
  );
}

function isEmpty(value: unknown): boolean {
  return value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}

/** Stored data of any shape, as an indented list. */
function Outline({ value }: { value: unknown }) {
  const { word, say, has } = useWording();
  if (typeof value === "boolean") return value ? "✓" : "✗";
  if (typeof value !== "object" || !value)
    return <span className="whitespace-pre-wrap wrap-anywhere">{String(value)}</span>;
  if ("code" in value && "args" in value && has(String(value.code))) return say(value as Message);
  const parts = Object.entries(value).filter(([, part]) => !isEmpty(part));
  return (
    <ul className="space-y-0.5 [li>&]:border-l [li>&]:pl-3">
      {parts.map(([name, part]) => (
        <li key={name}>
          <span className="text-muted">
            {Array.isArray(value) ? `${Number(name) + 1}.` : `${word("field", name)}:`}
          </span>{" "}
          <Outline value={part} />
        </li>
      ))}
    </ul>
  );
}
