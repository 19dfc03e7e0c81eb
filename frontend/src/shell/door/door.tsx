import type { ReactNode } from "react";

import { Button, type Form, Notice } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { LANGUAGES, useChooseLanguage } from "../language";
import { Logo } from "../logo";
import { words } from "./words";

/** The page around each way in: set-up, sign-in and an invitation. */
export function Door({ title, intro, children }: { title: string; intro?: string; children: ReactNode }) {
  const t = useWords(words);
  const { language } = useWording();
  const choose = useChooseLanguage();
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-5 p-4">
      <p className="flex items-center justify-center gap-2 text-base font-semibold">
        <Logo />
        Brain
      </p>
      <div className="rounded-xl border bg-surface p-6 shadow-xs">
        <h1 className="text-lg font-semibold tracking-tight">{title}</h1>
        {intro && <p className="mt-1 text-muted">{intro}</p>}
        <div className="mt-5">{children}</div>
      </div>
      <div role="group" aria-label={t("language")} className="flex justify-center gap-1">
        {LANGUAGES.map(({ value, label }) => (
          <Button
            key={value}
            variant="quiet"
            small
            lang={value}
            aria-pressed={value === language}
            className="aria-pressed:bg-hover aria-pressed:text-ink"
            onClick={() => choose(value)}
          >
            {label}
          </Button>
        ))}
      </div>
    </main>
  );
}

type FormProps = {
  form: Pick<Form<string>, "onSubmit" | "error" | "busy">;
  submitLabel: string;
  children: ReactNode;
};

export function DoorForm({ form, submitLabel, children }: FormProps) {
  return (
    <form onSubmit={form.onSubmit} className="space-y-3">
      {children}
      {form.error && <Notice tone="danger">{form.error}</Notice>}
      <Button type="submit" variant="primary" busy={form.busy} className="mt-2 w-full">
        {submitLabel}
      </Button>
    </form>
  );
}
