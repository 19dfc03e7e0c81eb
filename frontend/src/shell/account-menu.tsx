import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Check, Keyboard, LogOut } from "lucide-react";
import { useRouter } from "next/navigation";
import { DropdownMenu as Menu } from "radix-ui";

import { useAttempt } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useMe } from "@/lib/me";
import { useWording, useWords } from "@/lib/words";

import { LANGUAGES, useChooseLanguage } from "./language";
import { changePerson, passwordsQuery } from "./session";
import { words } from "./words";

const ITEM =
  "flex h-8 cursor-pointer items-center justify-between gap-4 rounded-md px-2 outline-none data-highlighted:bg-hover";

export function AccountMenu({ onHelp }: { onHelp: () => void }) {
  const t = useWords(words);
  const { word, format } = useWording();
  const me = useMe();
  const client = useQueryClient();
  const router = useRouter();
  const choose = useChooseLanguage();
  const { attempt } = useAttempt();
  const passwords = useQuery(passwordsQuery);

  async function signOut() {
    await unwrap(api.POST("/auth/sign-out"));
    changePerson(client, null);
    router.replace("/");
  }

  return (
    <Menu.Root modal={false}>
      <Menu.Trigger
        aria-label={t("account", { name: me.name })}
        className="ml-1 size-8 shrink-0 rounded-full bg-accent-soft text-xs font-semibold text-accent uppercase"
      >
        {me.name.match(/(?<!\S)\p{L}/gu)?.slice(0, 2)}
      </Menu.Trigger>
      <Menu.Portal>
        <Menu.Content
          align="end"
          sideOffset={6}
          className="z-50 w-64 animate-appear rounded-lg border bg-surface p-1 shadow-float outline-none"
        >
          <Menu.Label className="px-2 py-1.5 wrap-anywhere">
            <p className="font-medium">{me.name}</p>
            <p className="text-xs text-muted">{me.email}</p>
            <p className="text-xs text-muted first-letter:uppercase">
              {format.list(me.roles.map((role) => word("role", role)))}
            </p>
          </Menu.Label>
          <Menu.Separator className="-mx-1 my-1 border-t" />
          <Menu.RadioGroup value={me.language}>
            {LANGUAGES.map(({ value, label }) => (
              <Menu.RadioItem
                key={value}
                value={value}
                lang={value}
                className={ITEM}
                onSelect={() => attempt(() => choose(value))}
              >
                {label}
                <Menu.ItemIndicator>
                  <Check className="text-accent" />
                </Menu.ItemIndicator>
              </Menu.RadioItem>
            ))}
          </Menu.RadioGroup>
          <Menu.Separator className="-mx-1 my-1 border-t" />
          <Menu.Item className={ITEM} onSelect={onHelp}>
            {t("keys")}
            <Keyboard className="text-muted" />
          </Menu.Item>
          {passwords.data && (
            <Menu.Item className={ITEM} onSelect={() => attempt(signOut)}>
              {t("signOut")}
              <LogOut className="text-muted" />
            </Menu.Item>
          )}
        </Menu.Content>
      </Menu.Portal>
    </Menu.Root>
  );
}
