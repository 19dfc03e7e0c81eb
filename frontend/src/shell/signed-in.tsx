import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Loaded, Spinner } from "@/kit";
import { hasStatus } from "@/lib/api/client";
import { MeContext } from "@/lib/me";
import { useWords } from "@/lib/words";

import { HostDoor } from "./door/host";
import { SetUp } from "./door/set-up";
import { SignIn } from "./door/sign-in";
import { meQuery, passwordsQuery } from "./session";
import { words } from "./words";

/** Shows its children to a person who is signed in, and the way in to anyone else. */
export function SignedIn({ children }: { children: ReactNode }) {
  const t = useWords(words);
  const me = useQuery(meQuery);
  const passwords = useQuery(passwordsQuery);
  const shutOut = hasStatus(me.error, 403);

  if (me.isPending || passwords.isPending) {
    return (
      <div className="grid h-dvh place-items-center">
        {me.failureCount > 0 && <Spinner label={t("starting")} />}
      </div>
    );
  }
  if (me.data && !shutOut) return <MeContext value={me.data}>{children}</MeContext>;
  if (me.error && !shutOut) return <Loaded query={me}>{() => <Spinner />}</Loaded>;
  if (passwords.data) return passwords.data.needs_set_up ? <SetUp /> : <SignIn />;
  return <HostDoor refusal={hasStatus(me.error, 403) ? me.error : null} />;
}
