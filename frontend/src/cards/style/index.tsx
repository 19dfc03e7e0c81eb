import { type CardViewProps, FindingNotes } from "@/cards";
import { Checkbox, PageImage, Section, TextArea } from "@/kit";
import { useWords } from "@/lib/words";

import { AnswerableMail } from "../shared/answerable-mail";
import { OrderEditor } from "../shared/order-editor";
import { Questions } from "../shared/questions";
import { type Evidence, WithEvidence } from "../shared/with-evidence";
import { Client } from "./client";
import { Files } from "./files";
import { Garment } from "./garment";
import { SizeRatio } from "./size-ratio";
import { useSpec } from "./use-spec";
import { words } from "./words";

export default function StyleView(props: CardViewProps<"style">) {
  const { draft, readOnly } = props;
  const t = useWords(words);
  const { spec, set, sourceOf } = useSpec(props);

  const mail: Evidence = {
    key: "mail",
    title: t("theMail"),
    content: <AnswerableMail mailId={draft.mail_id} />,
  };
  const firstPages = draft.packs
    .filter(({ file, problem }) => file.kind === "pdf" && !problem)
    .filter(({ file }) => spec.files.some(({ sha256 }) => sha256 === file.sha256))
    .map(({ file }) => ({ key: file.sha256, title: file.name, content: <PageImage file={file} page={1} /> }));

  return (
    <WithEvidence evidence={[mail, ...firstPages]}>
      <Client {...props} />
      <Questions {...props} />
      <Garment {...props} />
      <Section title={t("order")} hint={spec.order.tiers.length > 0 && sourceOf("order")} target="order">
        <OrderEditor order={spec.order} readOnly={readOnly} onChange={(order) => set({ order })} />
        <FindingNotes target="order" />
        <Checkbox
          label={t("assumed")}
          hint={spec.quantity_assumed && t("assumedHint")}
          className="mt-3"
          checked={spec.quantity_assumed}
          onCommit={(quantity_assumed) => set({ quantity_assumed })}
        />
      </Section>
      <SizeRatio {...props} />
      <Files {...props} />
      <TextArea
        label={t("notes")}
        hint={[sourceOf("notes"), t("notesHint")].filter(Boolean).join(" · ")}
        className="[&_textarea]:max-h-48"
        rows={2}
        value={spec.notes}
        onCommit={(notes) => set({ notes })}
      />
    </WithEvidence>
  );
}
