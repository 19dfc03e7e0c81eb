import clsx from "clsx";
import { Check, PanelBottomOpen, Trash2 } from "lucide-react";
import { type MouseEvent, useEffect, useRef } from "react";
import { flushSync } from "react-dom";

import { Button, Confidence, IconButton, NumberField, TextArea, TextField } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { KindSelect, UnitSelect } from "./choices";
import { usePlaceName } from "./evidence";
import { type BomLine, type Correct, hasAmount, isGuess, needsAnswer } from "./material";
import { words } from "./words";

type Props = {
  line: BomLine;
  chosen: boolean;
  readOnly: boolean;
  onChoose: () => void;
  onCorrect: Correct;
  onConfirm: () => Promise<void>;
  onDrop: () => Promise<void>;
};

export function LineRow({ line, chosen, readOnly, onChoose, onCorrect, onConfirm, onDrop }: Props) {
  const t = useWords(words);
  const row = useRef<HTMLTableRowElement>(null);
  const name = line.component;

  // The panel opens over the foot of the table, where this row may be.
  useEffect(() => {
    if (chosen) row.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  function enterPanel() {
    flushSync(onChoose);
    document.querySelector<HTMLElement>("[data-line-panel]")?.focus({ preventScroll: true });
  }

  function chooseByClick({ target }: MouseEvent) {
    // On a phone the keyboard and the panel together would hide the field.
    const controls = matchMedia("(pointer: coarse)").matches
      ? "button, select, input, textarea"
      : "button, select";
    if (!(target as Element).closest(controls)) onChoose();
  }

  return (
    <tr
      ref={row}
      data-target={hasAmount(line) ? line.id : undefined}
      aria-current={chosen}
      onClick={chooseByClick}
      onKeyUp={(event) => event.key === "Tab" && onChoose()}
      className={clsx(
        "scroll-mb-[calc(min(19rem,45dvh)+1rem)] grid-cols-[minmax(0,1fr)_10rem] *:pt-0.5 *:pb-1 *:align-top [&_:is(input,select)]:min-h-7 [&_:is(input,select)]:py-0.5 @max-2xl:grid",
        chosen && "bg-accent-soft",
      )}
    >
      <td
        className={clsx("col-span-2 pl-2", needsAnswer(line) && "shadow-[inset_2px_0_var(--color-warning)]")}
      >
        <TextField
          bare
          className="font-medium"
          label={t("nameOf", { name })}
          value={name}
          onCommit={(component) => onCorrect({ component })}
        />
        <Details line={line} readOnly={readOnly} onCorrect={onCorrect} />
      </td>
      <td>
        <KindSelect
          bare
          label={t("kindOf", { name })}
          value={line.kind}
          onCommit={(kind) => onCorrect({ kind })}
        />
      </td>
      <td>
        <Consumption line={line} onCorrect={onCorrect} onChoose={onChoose} />
      </td>
      <td className="@max-2xl:pl-4">
        <Standing line={line} readOnly={readOnly} onConfirm={onConfirm} />
      </td>
      <td className="pl-0">
        <div className="flex h-7 items-center justify-end">
          <IconButton icon={PanelBottomOpen} label={t("moreOf", { name })} data-more onClick={enterPanel} />
          {!readOnly && <IconButton icon={Trash2} label={t("drop", { name })} onClick={onDrop} />}
        </div>
      </td>
    </tr>
  );
}

function Details({ line, readOnly, onCorrect }: Pick<Props, "line" | "readOnly" | "onCorrect">) {
  const t = useWords(words);
  const { format } = useWording();
  const facts = [
    line.code,
    line.composition,
    line.gsm && `${format.number(line.gsm)} g/m²`,
    line.width_cm && `${format.number(line.width_cm)} cm`,
    line.colour,
  ].filter(Boolean);
  return (
    <div className="text-xs [&_textarea:not(:focus)]:max-h-[calc(4lh+2px)] [&_textarea]:min-h-0! [&_textarea]:resize-none [&_textarea]:py-0 [&_textarea]:text-muted">
      <TextArea
        bare
        rows={1}
        label={t("detailsOf", { name: line.component })}
        placeholder={facts.join(" · ") || (readOnly ? undefined : t("details"))}
        value={line.description}
        onCommit={(description) => onCorrect({ description: description.trim() })}
      />
    </div>
  );
}

function Consumption({ line, onCorrect, onChoose }: Pick<Props, "line" | "onCorrect" | "onChoose">) {
  const t = useWords(words);
  const placeName = usePlaceName();
  const name = line.component;
  const place = line.consumption_source === "document" && line.provenance;
  return (
    <>
      <div className="flex items-start">
        <NumberField
          bare={line.consumption !== null}
          required
          className="grow [&_label]:sr-only"
          target={line.consumption === null ? line.id : undefined}
          label={t("consumptionOf", { name })}
          value={line.consumption}
          onCommit={(consumption) => onCorrect({ consumption })}
        />
        <UnitSelect
          bare
          className="w-16 shrink-0"
          target={line.consumption !== null && !line.unit ? line.id : undefined}
          label={t("unitOf", { name })}
          value={line.unit}
          onCommit={(unit) => onCorrect({ unit })}
        />
      </div>
      <p className="pr-2 text-right text-xs wrap-anywhere text-muted">
        {place ? (
          <button type="button" tabIndex={-1} className="link text-right" onClick={onChoose}>
            {placeName(place)}
          </button>
        ) : (
          line.consumption_source && t(`from_${line.consumption_source}`)
        )}
      </p>
    </>
  );
}

function Standing({ line, readOnly, onConfirm }: Pick<Props, "line" | "readOnly" | "onConfirm">) {
  const t = useWords(words);
  const { say } = useWording();
  const guess = isGuess(line);
  // The heading of the invisible BOM says this once for all its lines.
  const doubt = line.doubt?.code === "bom.from_template" ? null : line.doubt;

  async function confirm({ currentTarget }: MouseEvent<HTMLElement>) {
    const waiting = [...document.querySelectorAll<HTMLElement>("[data-guess]")];
    const next = guess ? waiting[waiting.indexOf(currentTarget) + 1] : undefined;
    await onConfirm();
    // The button goes with the doubt. The next guess takes its focus, unless the person has moved on.
    const unmoved = [currentTarget, document.body].some((each) => each === document.activeElement);
    if (unmoved) next?.focus();
  }

  return (
    <>
      <div className="flex min-h-7 flex-wrap items-center gap-x-2">
        <Confidence level={line.confidence} />
        {!readOnly && line.confidence !== "HIGH" && hasAmount(line) && (
          <Button
            small
            icon={Check}
            variant={guess ? "plain" : "quiet"}
            className="h-6! pointer-coarse:h-8!"
            data-answer
            data-guess={guess || undefined}
            aria-label={t("confirmLine", { name: line.component })}
            onClick={confirm}
          >
            {t("confirm")}
          </Button>
        )}
      </div>
      <div className="text-xs wrap-anywhere text-muted">
        {doubt ? say(doubt) : line.settled_by && !guess && t("settledBy", { name: line.settled_by })}
        {line.consumption_basis && <p>{say(line.consumption_basis)}</p>}
        {!hasAmount(line) && <p className="text-danger">{t("needsAmount")}</p>}
      </div>
    </>
  );
}
