"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";

import { INCOTERMS } from "@/cards/shared/vocabulary";
import {
  Button,
  FileDrop,
  Input,
  Loaded,
  NumberField,
  Section,
  Select,
  TextArea,
  TextField,
  useAttempt,
} from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { firstHourQuery } from "@/lib/api/queries";
import type { FileRef, Language, Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";
import { LANGUAGES } from "@/shell/language";

import { Preview } from "./preview";
import { words } from "./words";

type Stationery = Schemas["Stationery-Output"];
type Change = (now: Stationery) => Partial<Stationery>;

const QUERY = { queryKey: ["stationery"], queryFn: () => unwrap(api.GET("/settings/stationery")) };

export default function QuotationSettings() {
  return <Loaded query={useQuery(QUERY)}>{(stationery) => <Editor stationery={stationery} />}</Loaded>;
}

/** Saves one change at a time, each onto what is stored then. */
function useSave() {
  const client = useQueryClient();
  const last = useRef<Promise<unknown>>(Promise.resolve());
  return (change: Change) => {
    const saved = last.current.then(async () => {
      const now = await QUERY.queryFn();
      const body = { ...now, ...change(now) };
      client.setQueryData(QUERY.queryKey, await unwrap(api.PUT("/settings/stationery", { body })));
      void client.invalidateQueries(firstHourQuery);
    });
    last.current = saved.catch(() => undefined);
    return saved;
  };
}

function Editor({ stationery }: { stationery: Stationery }) {
  const t = useWords(words);
  const own = useWording().language;
  const save = useSave();
  const [language, setLanguage] = useState<Language>(stationery.language ?? own);
  const { letterhead } = stationery;
  const set = (changes: Partial<Stationery>) => save(() => changes);
  const head = (changes: Partial<Stationery["letterhead"]>) =>
    save((now) => ({ letterhead: { ...now.letterhead, ...changes } }));
  const setConditions = (text: string) =>
    save(({ letterhead }) => ({
      letterhead: { ...letterhead, conditions: { ...letterhead.conditions, [language]: text } },
    }));

  async function takeLogo([body]: FileRef[]) {
    if (body) await head(await unwrap(api.POST("/settings/stationery/logo", { body })));
  }

  return (
    <div className="@container">
      <div className="grid items-start gap-8 @3xl:grid-cols-2">
        <div className="space-y-6">
          <Section title={t("letterhead")}>
            <div className="space-y-3 rounded-lg border p-4">
              {letterhead.logo ? (
                <div className="flex items-center justify-between gap-3">
                  <img
                    src={letterhead.logo}
                    alt={t("logo")}
                    className="h-14 min-w-0 rounded-md border bg-white object-contain p-1"
                  />
                  <Button onClick={() => head({ logo: null })}>{t("removeLogo")}</Button>
                </div>
              ) : (
                <FileDrop
                  label={t("addLogo")}
                  accept="image/png,image/jpeg,image/webp"
                  onUploaded={takeLogo}
                />
              )}
              <div className="grid grid-cols-[1fr_5rem] gap-3">
                <TextArea
                  rows={2}
                  label={t("details")}
                  hint={t("detailsHint")}
                  value={letterhead.details}
                  onCommit={(details) => head({ details })}
                />
                <Colour value={letterhead.colour} onCommit={(colour) => head({ colour })} />
              </div>
            </div>
          </Section>
          <Section title={t("terms")} hint={t("termsHint")}>
            <div className="grid grid-cols-2 gap-3 rounded-lg border p-4">
              <Select
                label={t("language")}
                none={t("buyers")}
                options={LANGUAGES}
                value={stationery.language}
                onCommit={(chosen: Language | null) =>
                  set({ language: chosen }).then(() => chosen && setLanguage(chosen))
                }
              />
              <Select
                label="Incoterm"
                options={INCOTERMS}
                value={stationery.incoterm}
                onCommit={(incoterm) => set({ incoterm })}
              />
              <NumberField
                required
                mode="percent"
                label={t("deposit")}
                value={stationery.deposit}
                onCommit={(deposit) => set({ deposit })}
              />
              <NumberField
                required
                mode="whole"
                label={t("validFor")}
                suffix={t("days")}
                value={stationery.valid_days}
                onCommit={(days) => set({ valid_days: Number(days) })}
              />
              <TextField
                className="col-span-2"
                label={t("payment")}
                hint={t("paymentHint")}
                value={stationery.payment_terms}
                onCommit={(text) => set({ payment_terms: text || null })}
              />
              <TextArea
                key={language}
                className="col-span-2"
                label={t("conditions", {
                  language: LANGUAGES.find(({ value }) => value === language)?.label ?? "",
                })}
                hint={t("conditionsHint")}
                value={letterhead.conditions[language] ?? ""}
                onCommit={setConditions}
              />
            </div>
          </Section>
        </div>
        <Section
          title={t("preview")}
          actions={
            <Select
              label={t("previewIn")}
              className="[&>label]:sr-only"
              options={LANGUAGES}
              value={language}
              onCommit={setLanguage}
            />
          }
        >
          <Preview stationery={stationery} language={language} />
        </Section>
      </div>
    </div>
  );
}

function Colour({ value, onCommit }: { value: string; onCommit: (colour: string) => unknown }) {
  const t = useWords(words);
  const { attempt } = useAttempt();
  // React's own change event fires all the way through a drag, and the browser's only at its end.
  const listen = (input: HTMLInputElement) => {
    const commit = () => attempt(() => onCommit(input.value));
    input.addEventListener("change", commit);
    return () => input.removeEventListener("change", commit);
  };
  return (
    <Input
      key={value}
      ref={listen}
      type="color"
      label={t("colour")}
      className="[&>input]:h-8"
      defaultValue={value}
    />
  );
}
