import { useQuery, useQueryClient } from "@tanstack/react-query";
import { KeyRound, UserPlus } from "lucide-react";
import { useState } from "react";

import {
  Badge,
  Button,
  Checkbox,
  Dialog,
  IconButton,
  Loaded,
  Menu,
  MenuItem,
  Section,
  toast,
  useAttempt,
} from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { BASE_PATH } from "@/lib/routes";
import { useWords } from "@/lib/words";
import { meQuery, passwordsQuery } from "@/shell/session";

import { InviteDialog, LinkToCopy, ROLES, withRole } from "./invite";
import { words } from "./words";

export function People() {
  const t = useWords(words);
  const users = useQuery({ queryKey: ["users"], queryFn: () => unwrap(api.GET("/users")) });
  const passwords = useQuery(passwordsQuery);
  const [inviting, setInviting] = useState(false);
  const inviteButton = (
    <Button small icon={UserPlus} onClick={() => setInviting(true)}>
      {t("inviteColleague")}
    </Button>
  );
  return (
    <Section title={t("people")} actions={passwords.data && inviteButton}>
      <Loaded query={users}>
        {(all) => (
          <ul className="divide-y rounded-lg border">
            {all.map((user) => (
              <User key={user.id} user={user} hasPassword={Boolean(passwords.data)} />
            ))}
          </ul>
        )}
      </Loaded>
      {passwords.data === null && <p className="mt-2 text-xs text-muted">{t("peopleFromHost")}</p>}
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Section>
  );
}

function User({ user, hasPassword }: { user: Schemas["UserView"]; hasPassword: boolean }) {
  const t = useWords(words);
  const client = useQueryClient();
  const { attempt, busy } = useAttempt();

  async function save(change: Partial<Schemas["Access"]>) {
    const body = { roles: user.roles, disabled: user.disabled, ...change };
    await unwrap(api.PUT("/users/{user_id}/access", { params: { path: { user_id: user.id } }, body }));
    await Promise.all(
      [["users"], meQuery.queryKey].map((queryKey) => client.invalidateQueries({ queryKey })),
    );
  }

  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-2.5">
      <div className="min-w-0 grow basis-44">
        <p className="flex items-center gap-2 font-medium">
          <span className="truncate">{user.name}</span>
          {user.disabled && <Badge>{t("disabled")}</Badge>}
          {!user.disabled && user.roles.length === 0 && <Badge>{t("noRole")}</Badge>}
        </p>
        <p className="truncate text-xs text-muted">{user.email}</p>
      </div>
      <div
        role="group"
        aria-label={t("rolesOf", { name: user.name })}
        className="flex flex-wrap gap-x-4 gap-y-1"
      >
        {ROLES.map((role) => (
          <Checkbox
            key={role}
            label={t(role)}
            readOnly={busy || user.disabled}
            checked={user.roles.includes(role)}
            onCommit={(held) => attempt(() => save({ roles: withRole(user.roles, role, held) }))}
          />
        ))}
      </div>
      <Button
        small
        className="min-w-20"
        aria-label={`${t(user.disabled ? "enable" : "disable")} ${user.name}`}
        disabled={busy}
        onClick={() => save({ disabled: !user.disabled })}
      >
        {t(user.disabled ? "enable" : "disable")}
      </Button>
      {hasPassword && <Remedies user={user} />}
    </li>
  );
}

function Remedies({ user: { id, name } }: { user: Schemas["UserView"] }) {
  const t = useWords(words);
  const [link, setLink] = useState<string | null>(null);
  const params = { path: { user_id: id } };

  async function offerReset() {
    const { token } = await unwrap(api.POST("/users/{user_id}/password-reset", { params }));
    setLink(`${window.location.origin}${BASE_PATH}/reset?token=${encodeURIComponent(token)}`);
  }

  async function signOut() {
    await unwrap(api.POST("/users/{user_id}/sign-out", { params }));
    toast(t("signedOut", { name }));
  }

  return (
    <>
      <Menu trigger={<IconButton label={t("signingInOf", { name })} icon={KeyRound} />}>
        <MenuItem onSelect={offerReset}>{t("resetLink")}</MenuItem>
        <MenuItem onSelect={signOut}>{t("signOutEverywhere")}</MenuItem>
      </Menu>
      {link && (
        <Dialog title={t("resetLink")} description={t("passOnReset", { name })} onClose={() => setLink(null)}>
          <LinkToCopy link={link} />
        </Dialog>
      )}
    </>
  );
}
