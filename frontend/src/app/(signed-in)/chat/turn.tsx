import { LoaderCircle, Pencil, RotateCw } from "lucide-react";

import { Button, FileLink, Notice } from "@/kit";
import { ApiError } from "@/lib/api/client";
import type { Part } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { CardPart } from "./card-part";
import { type OnAnswer, QuestionPart, Sentence, TablePart } from "./parts";
import { type Slots, slotOf } from "./use-slots";
import type { ShownTurn } from "./use-turns";
import { words } from "./words";

type Props = {
  turn: ShownTurn;
  slots: Slots;
  busy: boolean;
  onAnswer?: OnAnswer;
  onSendAgain: () => void;
  onTakeBack: () => void;
};

export function Turn({ turn, slots, busy, onAnswer, onSendAgain, onTakeBack }: Props) {
  const t = useWords(words);
  const { say, explain } = useWording();
  const { said, reply, state, progress, error } = turn;

  function draw(part: Part, index: number) {
    switch (part.kind) {
      case "table":
        return <TablePart part={part} />;
      case "file":
        return <FileLink file={part.file} />;
      case "question":
        return <QuestionPart part={part} onAnswer={onAnswer} />;
      case "card":
        return <CardPart id={part.card_id} slot={slotOf(turn, index)} slots={slots} />;
      case "text":
        return <Sentence rfqId={part.rfq_id}>{say(part.message)}</Sentence>;
    }
  }

  const remedies = (
    <>
      <Button small icon={RotateCw} disabled={busy} onClick={onSendAgain}>
        {t("sendAgain")}
      </Button>
      {!said.answer && (
        <Button small icon={Pencil} onClick={onTakeBack}>
          {t("edit")}
        </Button>
      )}
    </>
  );
  return (
    <div className="space-y-2.5">
      <div
        role="group"
        aria-label={t("you")}
        className="ml-auto flex max-w-[min(85%,42rem)] flex-col items-end gap-1"
      >
        {said.text && (
          <p className="max-h-72 overflow-y-auto rounded-lg bg-accent-soft px-3 py-1.5 wrap-anywhere whitespace-pre-wrap">
            {said.text}
          </p>
        )}
        <div className="flex max-w-full flex-wrap justify-end gap-1 empty:hidden">
          {said.files.map((file) => (
            <FileLink key={file.sha256} file={file} />
          ))}
        </div>
      </div>
      {reply.map((part, index) => (
        <div key={index}>{draw(part, index)}</div>
      ))}
      {state === "answering" && (
        <p role="status" className="flex items-center gap-2 text-muted">
          <LoaderCircle className="animate-spin" />
          {progress ? say(progress) : t("working")}
        </p>
      )}
      {state === "failed" && (
        <Notice tone="danger" actions={remedies}>
          {error instanceof ApiError && error.problem ? explain(error) : t("noAnswer")}
        </Notice>
      )}
    </div>
  );
}
