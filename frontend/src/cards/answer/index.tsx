import type { CardViewProps } from "@/cards";
import { MailView } from "@/kit";
import { useWords } from "@/lib/words";

import { Discard } from "../shared/discard";
import { Envelope } from "../shared/envelope";
import { LetterText } from "../shared/letter-text";
import { WithEvidence } from "../shared/with-evidence";
import { Analysis } from "./analysis";
import { Points } from "./points";
import { Doubts, Review } from "./review";
import { words } from "./words";

export default function AnswerView(props: CardViewProps<"answer">) {
  const { draft } = props;
  const t = useWords(words);
  const mail = { key: "mail", title: t("theMail"), content: <MailView mailId={draft.mail_id} /> };
  return (
    <WithEvidence evidence={[mail]}>
      <Analysis {...props} />
      <Points {...props} />
      {draft.round > 0 && (
        <Envelope {...props}>
          <Doubts {...props} />
          <LetterText {...props} target="body" />
          <Discard {...props} />
        </Envelope>
      )}
      <Review {...props} />
    </WithEvidence>
  );
}
