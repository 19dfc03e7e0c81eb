import { RotateCw } from "lucide-react";
import { useState } from "react";

import { CardActions, type CardViewProps, FindingNotes } from "@/cards";
import { Button, Section } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { AnswerableMail } from "../shared/answerable-mail";
import { PackLine } from "../shared/pack-line";
import { Questions } from "../shared/questions";
import { WithEvidence } from "../shared/with-evidence";
import { ReadAgainDialog } from "./read-again";
import { Styles } from "./styles";
import { Terms } from "./terms";
import { Verdict } from "./verdict";
import { words } from "./words";

export default function IntakeView(props: CardViewProps<"intake">) {
  const { card, draft, decide } = props;
  const t = useWords(words);
  const { actionLabel } = useWording();
  const [rereading, setRereading] = useState(false);
  const asksForStyles = draft.kind === "rfq" || draft.styles.length > 0;
  const mail = { key: "mail", title: t("theMail"), content: <AnswerableMail mailId={draft.mail_id} /> };

  return (
    <WithEvidence evidence={[mail]}>
      <Verdict {...props} asksForStyles={asksForStyles} />
      <Questions {...props} />
      {asksForStyles && <Styles {...props} />}
      {asksForStyles && <Terms {...props} />}
      {(draft.packs.length > 0 || draft.problems.length > 0) && <Files {...props} />}
      <CardActions>
        <Button icon={RotateCw} onClick={() => setRereading(true)}>
          {actionLabel(card.kind, "read_again")}
        </Button>
      </CardActions>
      {rereading && (
        <ReadAgainDialog
          draft={draft}
          onRead={(correction) => decide("read_again", correction)}
          onClose={() => setRereading(false)}
        />
      )}
    </WithEvidence>
  );
}

function Files({ draft }: CardViewProps<"intake">) {
  const t = useWords(words);
  return (
    <Section title={t("files")} target="files">
      <ul className="space-y-1.5">
        {draft.packs.map((pack, index) => (
          <li key={index}>
            <PackLine pack={pack} />
          </li>
        ))}
      </ul>
      <FindingNotes target="files" />
    </Section>
  );
}
