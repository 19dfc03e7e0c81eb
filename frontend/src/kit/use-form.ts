import { type ChangeEvent, type FormEvent, useState } from "react";

import { ApiError } from "@/lib/api/client";
import { useWording } from "@/lib/words";

/** A form that is sent as a whole. A refusal is shown at the field that it names, or else as `error`. */
export function useForm<Name extends string>(
  initial: Record<Name, string>,
  send: (values: Record<Name, string>, set: (name: Name, value: string) => void) => Promise<unknown>,
) {
  const { explain } = useWording();
  const [values, setValues] = useState(initial);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ name?: string; text: string } | null>(null);

  function set(name: Name, value: string) {
    setValues((now) => ({ ...now, [name]: value }));
    setFailure(null);
  }

  async function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy) return;
    const { elements } = event.currentTarget;
    setBusy(true);
    setFailure(null);
    try {
      await send(values, set);
    } catch (error) {
      const path = error instanceof ApiError ? (error.problem?.field ?? []) : [];
      const name = [path.join("_"), path.at(-1) ?? ""].find((each) => elements.namedItem(each));
      setFailure({ name, text: explain(error) });
      if (name) (elements.namedItem(name) as HTMLElement).focus();
    }
    setBusy(false);
  }

  function field(name: Name) {
    return {
      name: String(name),
      value: values[name],
      error: failure?.name === name ? failure.text : undefined,
      onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => set(name, event.target.value),
    };
  }

  return { values, set, field, onSubmit, busy, error: failure && !failure.name ? failure.text : null };
}

export type Form<Name extends string> = ReturnType<typeof useForm<Name>>;
