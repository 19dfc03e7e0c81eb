import { queryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import { PlugZap } from "lucide-react";
import { useState } from "react";

import { Button, Loaded, Notice, Section, toast, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { Refusal, useWording, useWords } from "@/lib/words";

import { changeOf, ModelFields, valuesOf } from "./model-fields";
import { words } from "./model-words";

const modelQuery = queryOptions({ queryKey: ["model"], queryFn: () => unwrap(api.GET("/settings/model")) });

export function ModelSection() {
  const t = useWords(words);
  const { format } = useWording();
  const query = useQuery(modelQuery);
  const saved = query.data;
  const spend =
    saved?.provider &&
    t("spent", {
      spent: format.money(saved.spent_today, "USD", 2),
      budget: format.money(saved.day_budget, "USD", 2),
    });
  return (
    <Section title={t("title")} hint={spend}>
      <Loaded query={query}>{(data) => <ModelForm saved={data} />}</Loaded>
    </Section>
  );
}

function ModelForm({ saved }: { saved: Schemas["ModelView"] }) {
  const t = useWords(words);
  const { say } = useWording();
  const client = useQueryClient();
  const [tests, setTests] = useState(false);
  const [tested, setTested] = useState<Schemas["ModelTest"] | null>(null);

  const form = useForm(valuesOf(saved), async (values, set) => {
    setTested(null);
    // A number that could not be read is still on screen, and has not reached these values.
    if (document.querySelector("[data-model] .figure[aria-invalid=true]")) throw new Refusal(t("mendNumber"));
    const now = await unwrap(api.PUT("/settings/model", { body: changeOf(values) }));
    client.setQueryData(modelQuery.queryKey, now);
    set("api_key", "");
    set("forget_key", "");
    if (!tests || !now.provider) return toast(t(now.provider ? "saved" : "turnedOff"));
    setTested(await unwrap(api.POST("/settings/model/test")));
    await client.invalidateQueries(modelQuery);
  });

  return (
    <form
      data-model
      onSubmit={form.onSubmit}
      onChange={() => setTested(null)}
      className="space-y-3 rounded-lg border p-4"
    >
      <p>{t("optional")}</p>
      <p className="text-muted">{t("whatIsSent")}</p>
      <ModelFields form={form} saved={saved} />
      {form.error && <Notice tone="danger">{form.error}</Notice>}
      {tested && <Notice tone={tested.works ? "success" : "danger"}>{say(tested.message)}</Notice>}
      <div className="flex flex-row-reverse flex-wrap items-center gap-2">
        <Button type="submit" variant="primary" busy={form.busy} onClick={() => setTests(false)}>
          {t("save")}
        </Button>
        {form.values.provider && (
          <>
            <Button type="submit" icon={PlugZap} busy={form.busy && tests} onClick={() => setTests(true)}>
              {t("test")}
            </Button>
            <span className="text-xs text-muted">{t("testCosts")}</span>
          </>
        )}
      </div>
    </form>
  );
}
