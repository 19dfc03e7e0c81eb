"use client";

import { useQuery } from "@tanstack/react-query";

import { Button, Checkbox, Input, Loaded, Notice, Page, Section, Select, toast, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useKept } from "@/lib/kept";
import { useMe } from "@/lib/me";
import { BASE_PATH } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";
import { LANGUAGES, useChooseLanguage } from "@/shell/language";
import { passwordsQuery } from "@/shell/session";
import { chooseTheme, theme, THEMES } from "@/shell/theme";

import { words } from "./words";

const SPECIMEN_DAY = "2027-04-23";

export default function AccountPage() {
  const t = useWords(words);
  const { format } = useWording();
  const me = useMe();
  const chooseLanguage = useChooseLanguage();
  const hasPasswords = useQuery(passwordsQuery).data;
  return (
    <Page title={t("title")} hint={me.email}>
      <div className="max-w-xl space-y-8">
        <Section title={t("display")}>
          <div className="grid grid-cols-2 gap-3 rounded-lg border p-4">
            <Select
              label={t("language")}
              hint={`${format.number("1234.5")} · ${format.date(SPECIMEN_DAY)}`}
              options={LANGUAGES}
              value={me.language}
              onCommit={chooseLanguage}
            />
            <Select
              label={t("theme")}
              options={THEMES.map((value) => ({ value, label: t(value) }))}
              value={useKept(theme)}
              onCommit={chooseTheme}
            />
          </div>
        </Section>
        <Notices />
        {hasPasswords && <Password />}
      </div>
    </Page>
  );
}

function Notices() {
  const t = useWords(words);
  const query = useQuery({ queryKey: ["notices"], queryFn: () => unwrap(api.GET("/me/notices")) });

  async function choose(wanted: boolean) {
    await unwrap(
      api.PUT("/me/notices", { body: { url: wanted ? window.location.origin + BASE_PATH : null } }),
    );
    await query.refetch();
  }

  return (
    <Section title={t("notices")}>
      <Loaded query={query}>
        {({ wanted, has_mailbox }) => (
          <div className="space-y-3 rounded-lg border p-4">
            <Checkbox label={t("mailMe")} hint={t("mailMeHint")} checked={wanted} onCommit={choose} />
            {wanted && !has_mailbox && <Notice tone="warning">{t("noMailbox")}</Notice>}
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function Password() {
  const t = useWords(words);
  const form = useForm({ current: "", password: "" }, async (body, set) => {
    await unwrap(api.POST("/auth/password", { body }));
    set("current", "");
    set("password", "");
    toast(t("changed"));
  });

  async function signOutElsewhere() {
    await unwrap(api.POST("/auth/sign-out-elsewhere"));
    toast(t("signedOutElsewhere"));
  }

  return (
    <Section title={t("signingIn")}>
      <form onSubmit={form.onSubmit} className="space-y-3 rounded-lg border p-4">
        <Input
          label={t("current")}
          type="password"
          autoComplete="current-password"
          required
          {...form.field("current")}
        />
        <Input
          label={t("new")}
          hint={t("newHint")}
          type="password"
          autoComplete="new-password"
          required
          {...form.field("password")}
        />
        {form.error && <Notice tone="danger">{form.error}</Notice>}
        <div className="flex flex-wrap justify-between gap-2">
          <Button onClick={signOutElsewhere}>{t("signOutElsewhere")}</Button>
          <Button type="submit" variant="primary" busy={form.busy}>
            {t("change")}
          </Button>
        </div>
      </form>
    </Section>
  );
}
