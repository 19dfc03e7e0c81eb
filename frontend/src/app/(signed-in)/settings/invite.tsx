import { Copy } from "lucide-react";
import { useRef, useState } from "react";

import { Button, Checkbox, Dialog, Input, toast, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Role } from "@/lib/api/types";
import { BASE_PATH } from "@/lib/routes";
import { useWords } from "@/lib/words";

import { Submit } from "./submit";
import { words } from "./words";

export const ROLES: Role[] = ["merchandiser", "manager", "admin"];

export function withRole(roles: Role[], role: Role, held: boolean): Role[] {
  return ROLES.filter((each) => (each === role ? held : roles.includes(each)));
}

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const t = useWords(words);
  const [roles, setRoles] = useState<Role[]>(["merchandiser"]);
  const [link, setLink] = useState<string | null>(null);
  const form = useForm({ email: "" }, async ({ email }) => {
    const { token } = await unwrap(api.POST("/auth/invitations", { body: { email, roles } }));
    setLink(`${window.location.origin}${BASE_PATH}/invitation?token=${encodeURIComponent(token)}`);
  });
  return (
    <Dialog
      title={t("inviteColleague")}
      description={link ? t("passOn", { email: form.values.email }) : undefined}
      onClose={onClose}
    >
      {link ? (
        <LinkToCopy link={link} />
      ) : (
        <form onSubmit={form.onSubmit} className="space-y-3">
          <Input label={t("email")} type="email" autoComplete="off" required {...form.field("email")} />
          {ROLES.map((role) => (
            <Checkbox
              key={role}
              label={t(role)}
              hint={t(`${role}Does`)}
              checked={roles.includes(role)}
              onCommit={(held) => setRoles(withRole(roles, role, held))}
            />
          ))}
          <Submit form={form} label={t("makeLink")} />
        </form>
      )}
    </Dialog>
  );
}

export function LinkToCopy({ link }: { link: string }) {
  const t = useWords(words);
  const input = useRef<HTMLInputElement>(null);

  // The clipboard API is missing on a plain http address, which is how a factory's network reaches Brain.
  function copy() {
    input.current?.select();
    if (document.execCommand("copy")) toast(t("copied"));
  }

  return (
    <div className="flex items-end gap-2">
      <Input
        ref={input}
        label={t("link")}
        className="grow"
        readOnly
        value={link}
        onFocus={(event) => event.target.select()}
      />
      <Button variant="primary" icon={Copy} autoFocus onClick={copy}>
        {t("copy")}
      </Button>
    </div>
  );
}
