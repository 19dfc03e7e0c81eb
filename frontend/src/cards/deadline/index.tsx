import type { CardViewProps } from "@/cards";
import { Facts, Notice } from "@/kit";
import { useWording } from "@/lib/words";

export default function DeadlineView({ draft }: CardViewProps<"deadline">) {
  const { say, format } = useWording();
  return (
    <div className="max-w-3xl space-y-4">
      <Notice tone="warning">{say({ code: "deadline.near", args: { date: format.date(draft.due) } })}</Notice>
      <Facts facts={draft.styles.map(({ label, stage }) => [label, say(stage)])} />
    </div>
  );
}
