import { Check, CircleCheck, CircleHelp } from "lucide-react";

import type { CardViewProps } from "@/cards";
import { Button, Notice } from "@/kit";
import { useWords } from "@/lib/words";

import { words as envelopeWords } from "../shared/envelope-words";
import { words } from "./words";

const CHARACTERS_AROUND = 40;

type Props = CardViewProps<"reply"> & { onFind: (figure: string) => void };

/** The figures of the reply that the quotation does not bear out, each in its sentence. */
export function Figures({ draft, readOnly, edit, onFind }: Props) {
  const t = useWords({ ...envelopeWords, ...words });
  return draft.figures.map(({ text, disagrees }) => {
    const confirmer = disagrees ? undefined : draft.confirmed_figures[text];
    const actions = (
      <>
        {!disagrees && (
          <Button
            small
            icon={Check}
            aria-label={t("confirmOf", { what: text })}
            onClick={() => edit({ op: "confirm_figure", text })}
          >
            {t("confirm")}
          </Button>
        )}
        {draft.body.includes(text) && (
          <Button small aria-label={t("changeOf", { what: text })} onClick={() => onFind(text)}>
            {t("change")}
          </Button>
        )}
      </>
    );
    return (
      <div key={text} data-target={disagrees ? "body" : `figure:${text}`}>
        <Notice
          tone={disagrees ? "danger" : confirmer ? "neutral" : "warning"}
          icon={disagrees ? undefined : confirmer ? CircleCheck : CircleHelp}
          actions={!readOnly && !confirmer && actions}
        >
          <Excerpt figure={text} within={`${draft.body}\n${draft.subject}`} />
          <p className="text-xs text-muted">
            {confirmer ? t("confirmedBy", { name: confirmer }) : t(disagrees ? "disagrees" : "notInPdf")}
          </p>
        </Notice>
      </div>
    );
  });
}

function Excerpt({ figure, within }: { figure: string; within: string }) {
  const line = within.split("\n").find((each) => each.includes(figure)) ?? figure;
  const start = line.indexOf(figure);
  const before = line.slice(0, start);
  const after = line.slice(start + figure.length);
  return (
    <p>
      {before.length > CHARACTERS_AROUND ? `…${before.slice(-CHARACTERS_AROUND)}` : before}
      <strong className="font-semibold underline underline-offset-2">{figure}</strong>
      {after.length > CHARACTERS_AROUND ? `${after.slice(0, CHARACTERS_AROUND)}…` : after}
    </p>
  );
}
