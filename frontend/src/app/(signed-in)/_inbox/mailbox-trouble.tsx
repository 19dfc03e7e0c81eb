import { useQuery } from "@tanstack/react-query";
import Link from "next/link";

import { buttonClass, Notice } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useMe } from "@/lib/me";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

// A fault that mends itself within a few polls is nobody's business.
const LATE_SECONDS = 300;

/** An empty Inbox must not pass for a quiet day. */
export function MailboxTrouble() {
  const t = useWords(words);
  const { say } = useWording();
  const isAdmin = useMe().roles.includes("admin");
  const { data: mailboxes = [] } = useQuery({
    queryKey: ["mailboxes"],
    queryFn: () => unwrap(api.GET("/mailboxes")),
    refetchInterval: 60_000,
  });
  const link = isAdmin && (
    <Link href="/settings" className={buttonClass({ small: true })}>
      {t("openSettings")}
    </Link>
  );
  return (
    <div className="space-y-1.5 border-t p-1.5 text-xs empty:hidden">
      {mailboxes.map(({ address, problem, needs_reconnect, lag_seconds, failed }) => {
        const stopped = needs_reconnect || lag_seconds > LATE_SECONDS;
        return (
          (stopped || failed > 0) && (
            <Notice key={address} tone="warning" actions={link}>
              {stopped ? t("notReading", { address }) : t("unreadMessages", { address, count: failed })}{" "}
              {stopped && problem && say(problem)} {!isAdmin && t("tellAdmin")}
            </Notice>
          )
        );
      })}
    </div>
  );
}
