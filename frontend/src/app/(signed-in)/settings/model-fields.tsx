import { Checkbox, type Form, Input, NumberField, Select } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { words } from "./model-words";

type Saved = Schemas["ModelView"];
type Provider = NonNullable<Saved["provider"]>;
type Values = ReturnType<typeof valuesOf>;

const OF_ONE_PROVIDER = [
  "model",
  "judge_model",
  "base_url",
  "api_key",
  "forget_key",
  "input_price",
  "output_price",
] as const;

export function valuesOf(saved: Saved) {
  return {
    provider: saved.provider ?? "",
    model: saved.model ?? "",
    judge_model: saved.judge_model ?? "",
    base_url: saved.base_url ?? "",
    api_key: "",
    forget_key: "",
    input_price: saved.input_price ?? "",
    output_price: saved.output_price ?? "",
    request_budget: saved.request_budget,
    day_budget: saved.day_budget,
    timeout_seconds: String(saved.timeout_seconds),
  };
}

export function changeOf(values: Record<keyof Values, string>): Schemas["ModelChange"] {
  return {
    ...values,
    provider: (values.provider as Provider | "") || null,
    forget_key: Boolean(values.forget_key),
    input_price: values.input_price || null,
    output_price: values.output_price || null,
    timeout_seconds: Number(values.timeout_seconds),
  };
}

export function ModelFields({ form, saved }: { form: Form<keyof Values>; saved: Saved }) {
  const t = useWords(words);
  const { provider, base_url } = form.values;
  const isOwnServer = provider === "compatible";
  // The server never sends a key to another provider or address.
  const isSamePlace = provider === saved.provider && base_url.replace(/\/$/, "") === (saved.base_url ?? "");
  const keepsKey = isSamePlace && saved.has_key;

  function choose(chosen: Provider | null) {
    form.set("provider", chosen ?? "");
    for (const name of OF_ONE_PROVIDER)
      form.set(name, chosen === saved.provider ? valuesOf(saved)[name] : "");
  }

  function keyHint() {
    if (keepsKey) return t("keyKept");
    if (isSamePlace && saved.key_variable) return t("keyFromVariable", { name: saved.key_variable });
    return t(isOwnServer ? "keyIfAny" : "keyHint");
  }

  const figure = (
    name: "input_price" | "output_price" | "request_budget" | "day_budget" | "timeout_seconds",
  ) => ({
    label: t(name),
    value: form.values[name] || null,
    required: true as const,
    onCommit: (value: string) => form.set(name, value),
  });
  const plain = { autoComplete: "off", autoCapitalize: "none", spellCheck: false, required: isOwnServer };
  const providers = [
    { value: "anthropic", label: "Anthropic" },
    { value: "openai", label: "OpenAI" },
    { value: "compatible", label: t("compatible") },
  ] as const;

  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Select<Provider>
        label={t("provider")}
        none={t("none")}
        hint={saved.has_key && !provider && t("offForgetsKey")}
        value={(provider as Provider | "") || null}
        options={providers}
        onCommit={choose}
      />
      {provider && (
        <>
          <Input
            label={t("model")}
            placeholder={saved.default_models[provider]}
            {...plain}
            {...form.field("model")}
          />
          <Input
            label={t("address")}
            hint={t(isOwnServer ? "addressExample" : "addressOptional")}
            inputMode="url"
            {...plain}
            {...form.field("base_url")}
          />
          <div className="space-y-2">
            <Input
              label={t("key")}
              hint={keyHint()}
              type="password"
              autoComplete="new-password"
              {...form.field("api_key")}
            />
            {keepsKey && (
              <Checkbox
                label={t("forgetKey")}
                checked={Boolean(form.values.forget_key)}
                onCommit={(forgets) => form.set("forget_key", forgets ? "yes" : "")}
              />
            )}
          </div>
          <Input
            label={t("judge")}
            hint={t("judgeHint")}
            {...plain}
            required={false}
            {...form.field("judge_model")}
          />
          {isOwnServer && (
            <>
              <NumberField {...figure("input_price")} suffix="USD" hint={t("priceHint")} />
              <NumberField {...figure("output_price")} suffix="USD" hint={t("priceHint")} />
            </>
          )}
          <div className="grid gap-x-3 gap-y-1 sm:col-span-2 sm:grid-cols-3">
            <NumberField {...figure("request_budget")} suffix="USD" />
            <NumberField {...figure("day_budget")} suffix="USD" />
            <NumberField {...figure("timeout_seconds")} mode="whole" />
            <p className="text-xs text-muted sm:col-span-3">
              {t("budgetHint")} {!isOwnServer && t("listPrices")}
            </p>
          </div>
        </>
      )}
    </div>
  );
}
