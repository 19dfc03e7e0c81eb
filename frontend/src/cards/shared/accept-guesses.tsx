import { CheckCheck } from "lucide-react";

import { Button, useAttempt } from "@/kit";
import { keysOf } from "@/lib/shortcuts";

import { useCardShortcut } from "../frame/in-place";

type Props = { label: string; small?: boolean; onAccept: () => unknown };

export function AcceptGuesses({ label, small, onAccept }: Props) {
  const { attempt } = useAttempt();
  useCardShortcut("acceptGuesses", () => attempt(onAccept));
  return (
    <Button small={small} icon={CheckCheck} onClick={onAccept}>
      {label}
      <kbd aria-hidden className="font-sans text-xs font-normal text-muted max-lg:hidden">
        {keysOf("acceptGuesses").join(" ")}
      </kbd>
    </Button>
  );
}
