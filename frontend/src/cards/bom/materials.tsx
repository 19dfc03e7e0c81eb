import { ListFilter, Plus } from "lucide-react";
import { useState } from "react";

import type { CardViewProps } from "@/cards";
import { Button, Notice, Section, Table } from "@/kit";
import { Refusal, useWording, useWords } from "@/lib/words";

import { AcceptGuesses } from "../shared/accept-guesses";
import { AddLineDialog } from "./add-line-dialog";
import { LinePanel } from "./line-panel";
import { LineRow } from "./line-row";
import {
  type BomLine,
  type Correct,
  groupOf,
  GROUPS,
  hasAmount,
  isGuess,
  type Material,
  materialOf,
  needsAnswer,
} from "./material";
import { words } from "./words";

type Props = Pick<CardViewProps<"bom">, "draft" | "readOnly" | "edit">;

export function Materials({ draft, readOnly, edit }: Props) {
  const t = useWords(words);
  const { word } = useWording();
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [adding, setAdding] = useState<Material["kind"] | null>(null);
  // Fixed when the filter is set, so that a line does not vanish at its first correction.
  const [hiddenIds, setHiddenIds] = useState<string[] | null>(null);
  const { lines } = draft.bom;
  const shown = lines.filter((line) => needsAnswer(line) || !hiddenIds?.includes(line.id));
  const chosen = shown.find((line) => line.id === chosenId);
  const guesses = lines.filter((line) => isGuess(line) && hasAmount(line));
  const settledIds = lines.filter((line) => !needsAnswer(line)).map((line) => line.id);
  const canFilter = settledIds.length > 0 && settledIds.length < lines.length;

  function correcting({ id }: BomLine): Correct {
    return (changes) =>
      edit((newest) => {
        const line = newest.bom.lines.find((each) => each.id === id);
        if (!line) throw new Refusal(t("lineGone"));
        return { op: "correct", id, material: { ...materialOf(line), ...changes } };
      });
  }

  const actions = !readOnly && (
    <>
      {(canFilter || hiddenIds) && (
        <Button
          small
          variant="quiet"
          icon={ListFilter}
          onClick={() => setHiddenIds(hiddenIds ? null : settledIds)}
        >
          {t(hiddenIds ? "showAll" : "showOpen")}
        </Button>
      )}
      <Button small icon={Plus} onClick={() => setAdding("trim")}>
        {t("addLine")}
      </Button>
      {guesses.length > 0 && (
        <AcceptGuesses
          small
          label={t("confirmGuesses", { count: guesses.length })}
          onAccept={() => edit({ op: "confirm", ids: guesses.map((line) => line.id) })}
        />
      )}
    </>
  );

  return (
    <Section title={t("materials")} hint={t("lineCount", { count: lines.length })} actions={actions}>
      {!readOnly && !lines.some((line) => line.kind === "main_fabric") && (
        <div className="mb-2">
          <Notice
            tone="warning"
            actions={
              <Button small icon={Plus} onClick={() => setAdding("main_fabric")}>
                {t("addMainFabric")}
              </Button>
            }
          >
            {t("noMainFabric")}
          </Notice>
        </div>
      )}
      <Table label={t("materials")} className="@max-2xl:block @2xl:table-fixed">
        <thead className="@max-2xl:hidden">
          <tr>
            <th className="pl-4">{word("field", "component")}</th>
            <th className="w-32 pl-4 @4xl:w-38">{t("kind")}</th>
            <th className="w-40 pr-4 text-right">{t("perGarment")}</th>
            <th className="w-[24%]">{t("confidence")}</th>
            <th className="w-19">
              <span className="sr-only">{t("actions")}</span>
            </th>
          </tr>
        </thead>
        {GROUPS.map((group) => {
          const members = shown.filter((line) => groupOf(line) === group);
          if (members.length === 0) return null;
          return (
            <tbody key={group} className="@max-2xl:block">
              <tr className="bg-sunken @max-2xl:block">
                <th scope="rowgroup" colSpan={5} className="pl-4 @max-2xl:block">
                  <span className="mr-2 font-semibold">{t(group)}</span>{" "}
                  {group === "invisible" && (
                    <span className="text-xs font-normal text-muted">{t("invisibleMeans")}</span>
                  )}
                </th>
              </tr>
              {members.map((line) => (
                <LineRow
                  key={line.id}
                  line={line}
                  chosen={line === chosen}
                  readOnly={readOnly}
                  onChoose={() => setChosenId(line.id)}
                  onCorrect={correcting(line)}
                  onConfirm={() => edit({ op: "confirm", ids: [line.id] })}
                  onDrop={() => edit({ op: "drop", ids: [line.id] })}
                />
              ))}
            </tbody>
          );
        })}
      </Table>
      {chosen && (
        <LinePanel
          line={chosen}
          files={draft.files}
          onCorrect={correcting(chosen)}
          onClose={() => setChosenId(null)}
        />
      )}
      {adding && (
        <AddLineDialog
          kind={adding}
          onAdd={(material) => edit({ op: "add", material })}
          onClose={() => setAdding(null)}
        />
      )}
    </Section>
  );
}
