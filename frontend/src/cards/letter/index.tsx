import type { CardViewProps } from "@/cards";
import { MailView } from "@/kit";
import { useWords } from "@/lib/words";

import { words } from "../reply/words";
import { Discard } from "../shared/discard";
import { Envelope } from "../shared/envelope";
import { LetterText } from "../shared/letter-text";
import { WithEvidence } from "../shared/with-evidence";

export default function LetterView(props: CardViewProps<"letter">) {
  const t = useWords(words);
  const mail = { key: "mail", title: t("buyersMail"), content: <MailView mailId={props.draft.mail_id} /> };
  return (
    <WithEvidence evidence={[mail]}>
      <Envelope {...props}>
        <LetterText {...props} target="body" />
        <Discard {...props} />
      </Envelope>
    </WithEvidence>
  );
}
