import { Check, CircleHelp, RotateCw } from "lucide-react";
import { useRef, useState } from "react";

import { CardActions, type CardViewProps } from "@/cards";
import { Button, FormDialog, Notice, Select, TextArea } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";
import { LANGUAGES } from "@/shell/language";

import { Authorship } from "./authorship";
import { FeedbackDialog } from "./feedback";
import { Figures } from "./figures";
import { words } from "./words";

const TONES = ["formal", "casual", "urgent"] as const;

export function Body(props: CardViewProps<"reply">) {
  const { card, draft, readOnly, edit, decide } = props;
  const t = useWords(words);
  const { actionLabel, say } = useWording();
  const frame = useRef<HTMLDivElement>(null);
  const [saving, setSaving] = useState(false);
  const [wanted, setWanted] = useState<Schemas["Rewrite"] | null>(null);
  const [advising, setAdvising] = useState(false);
  const hasModel = card.models.length > 0;
  const handWritten = saving || draft.body_edited_by !== null;
  const outdated = card.findings.blockers.find(({ target }) => target === "written_for");

  function save(body: string) {
    setSaving(true);
    return edit({ op: "set_words", body }).finally(() => setSaving(false));
  }

  const rewrite = (how: Schemas["Rewrite"]) => (handWritten ? setWanted(how) : decide("regenerate", how));

  function select(figure: string) {
    const area = frame.current?.querySelector("textarea");
    const start = area?.value.indexOf(figure) ?? -1;
    area?.focus();
    if (start >= 0) area?.setSelectionRange(start, start + figure.length);
  }

  return (
    <div ref={frame} className="space-y-1 p-1.5">
      <div className="flex flex-wrap items-center gap-x-1">
        <Select
          bare
          label={t("tone")}
          options={TONES.map((value) => ({ value, label: t(value) }))}
          value={draft.tone}
          onCommit={(tone) => rewrite({ tone })}
        />
        <Select
          bare
          label={t("language")}
          options={LANGUAGES}
          value={draft.language}
          onCommit={(language) => rewrite({ language })}
        />
        <p className="ml-auto px-2 text-xs text-muted">
          {draft.body_edited_by && t("editedBy", { name: draft.body_edited_by })}
        </p>
      </div>
      {draft.language !== draft.quotation.language && (
        <p className="px-2 text-xs text-muted">{t("pdfKeepsLanguage")}</p>
      )}
      {outdated && (
        <div data-target="written_for">
          <Notice
            tone="warning"
            icon={CircleHelp}
            actions={
              !readOnly && (
                <Button small icon={Check} onClick={() => edit({ op: "confirm_words" })}>
                  {t("agreesWithPdf")}
                </Button>
              )
            }
          >
            {say(outdated.message)}
          </Notice>
        </div>
      )}
      <Authorship {...props} />
      <Figures {...props} onFind={select} />
      <TextArea bare label={t("text")} target="body" rows={10} value={draft.body} onCommit={save} />
      {(handWritten || hasModel) && (
        <CardActions>
          <Button icon={RotateCw} onClick={() => (hasModel ? setAdvising(true) : rewrite({}))}>
            {actionLabel(card.kind, "regenerate")}
          </Button>
        </CardActions>
      )}
      {advising && <FeedbackDialog {...props} handWritten={handWritten} onClose={() => setAdvising(false)} />}
      {wanted && (
        <FormDialog
          title={t("replaceTitle")}
          description={t("replaceWarning")}
          submitLabel={t("replace")}
          onSubmit={() => decide("regenerate", wanted)}
          onClose={() => setWanted(null)}
        />
      )}
    </div>
  );
}
