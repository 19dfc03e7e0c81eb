import { useQuery, useQueryClient } from "@tanstack/react-query";
import { ArrowUpLeft, Keyboard, LogOut, Rocket, UserCog } from "lucide-react";
import { useRouter } from "next/navigation";

import { Menu, MenuItem, MenuNote, MenuRule } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useMe } from "@/lib/me";
import { HOSTS_CHAT } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { LANGUAGES, useChooseLanguage } from "./language";
import { changePerson, passwordsQuery } from "./session";
import { words } from "./words";

export function AccountMenu({ onHelp }: { onHelp: () => void }) {
  const t = useWords(words);
  const { word, format } = useWording();
  const me = useMe();
  const client = useQueryClient();
  const router = useRouter();
  const choose = useChooseLanguage();
  const passwords = useQuery(passwordsQuery);

  async function signOut() {
    await unwrap(api.POST("/auth/sign-out"));
    changePerson(client, null);
    router.replace("/");
  }

  const initials = (
    <button className="ml-1 size-8 shrink-0 rounded-full bg-accent-soft text-xs font-semibold text-accent uppercase">
      <span aria-hidden>{me.name.match(/(?<!\S)\p{L}/gu)?.slice(0, 2)}</span>
      <span className="sr-only normal-case">{t("account", { name: me.name })}</span>
    </button>
  );
  return (
    <Menu trigger={initials}>
      <MenuNote>
        <p className="text-sm font-medium text-ink">{me.name}</p>
        <p>{me.email}</p>
        <p className="first-letter:uppercase">{format.list(me.roles.map((role) => word("role", role)))}</p>
      </MenuNote>
      <MenuRule />
      {LANGUAGES.map(({ value, label }) => (
        <MenuItem key={value} lang={value} chosen={value === me.language} onSelect={() => choose(value)}>
          {label}
        </MenuItem>
      ))}
      <MenuRule />
      <MenuItem icon={UserCog} onSelect={() => router.push("/account")}>
        {t("yourAccount")}
      </MenuItem>
      <MenuItem icon={Rocket} onSelect={() => router.push("/start")}>
        {t("gettingStarted")}
      </MenuItem>
      <MenuItem icon={Keyboard} onSelect={onHelp}>
        {t("keys")}
      </MenuItem>
      {passwords.data ? (
        <MenuItem icon={LogOut} onSelect={signOut}>
          {t("signOut")}
        </MenuItem>
      ) : (
        <MenuItem icon={ArrowUpLeft} onSelect={() => window.location.assign(HOSTS_CHAT)}>
          {t("toHost")}
        </MenuItem>
      )}
    </Menu>
  );
}
