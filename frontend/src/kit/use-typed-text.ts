import { type ChangeEvent, type KeyboardEvent, useRef, useState } from "react";

import { useWording } from "@/lib/words";

type TextControl = HTMLInputElement | HTMLTextAreaElement;

/**
 * What a person has typed lies over the stored text until `save` has succeeded, so that neither a refetch nor a
 * refusal loses it. Enter or leaving the field saves it, and Escape gives it up.
 */
export function useTypedText(stored: string, save: (text: string) => unknown) {
  const { explain } = useWording();
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const unsaved = useRef(false);
  const saving = useRef(0);

  function type(text: string | null) {
    unsaved.current = text !== null;
    setTyped(text);
    setError(null);
  }

  async function commit(text: string, how = save) {
    unsaved.current = false;
    setError(null);
    const changes = text !== stored || saving.current > 0;
    saving.current += 1;
    try {
      if (changes) await how(text);
      setTyped((now) => (now === text && !unsaved.current ? null : now));
    } catch (refusal) {
      setError(explain(refusal));
    } finally {
      saving.current -= 1;
    }
  }

  function onKeyDown(event: KeyboardEvent<TextControl>) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Escape" && typed !== null) {
      event.stopPropagation();
      type(null);
    }
    if (event.key === "Enter" && event.currentTarget instanceof HTMLInputElement) {
      event.preventDefault();
      if (typed !== null && (unsaved.current || error)) void commit(typed);
    }
  }

  const input = {
    value: typed ?? stored,
    onChange: (event: ChangeEvent<TextControl>) => type(event.target.value),
    onBlur: () => void (unsaved.current && typed !== null && commit(typed)),
    onKeyDown,
  };
  return { input, typed, error, commit };
}
