import {
  type ChangeEvent,
  type KeyboardEvent,
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";

import { ApiError } from "@/lib/api/client";
import { MeContext } from "@/lib/me";
import { useWording, useWords } from "@/lib/words";

import { handBack } from "./toasts";
import { words } from "./words";

/** The newest change that someone else has made to the record around a field. */
export const OthersEditContext = createContext<{ by: string; version: number } | null>(null);

type TextControl = HTMLInputElement | HTMLTextAreaElement;

/**
 * What a person has typed lies over the stored text until `save` has succeeded, so that neither a refetch nor a
 * refusal loses it. Enter or leaving the field saves it, and Escape gives it up. If the field itself goes, as
 * when its card is drafted afresh, the text is handed back.
 */
export function useTypedText(stored: string, save: (text: string) => unknown) {
  const { explain } = useWording();
  const t = useWords(words);
  const me = use(MeContext);
  const others = use(OthersEditContext);
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const unsaved = useRef(false);
  const saving = useRef(0);
  const seen = useRef({ stored, others });
  const atRisk = useRef<string | null>(null);
  const isGone = useRef(false);

  function handBackIfGone() {
    if (me && isGone.current && saving.current === 0 && atRisk.current?.trim())
      handBack(t("fieldGone"), atRisk.current, me.id);
  }
  const onGone = useEffectEvent(handBackIfGone);
  useEffect(() => {
    isGone.current = false;
    return () => {
      isGone.current = true;
      onGone();
    };
  }, []);

  function type(text: string | null) {
    if (typed === null) seen.current = { stored, others };
    unsaved.current = text !== null;
    atRisk.current = text;
    setTyped(text);
    setError(null);
  }

  async function commit(text: string, how = save) {
    unsaved.current = false;
    const before = seen.current;
    seen.current = { stored, others };
    // The version tells a colleague's change from one that follows from this person's own edit elsewhere.
    if (typed !== null && others && others.version !== before.others?.version)
      if (![before.stored, text].includes(stored))
        return setError(t("changedUnder", { name: others.by, value: stored.slice(0, 300) || "–" }));
    setError(null);
    const changes = text !== stored || saving.current > 0;
    saving.current += 1;
    try {
      if (changes) await how(text);
      if (!unsaved.current) atRisk.current = null;
      setTyped((now) => (now === text && !unsaved.current ? null : now));
    } catch (refusal) {
      const wasValid =
        refusal instanceof ApiError && (refusal.isPassing || [401, 409].includes(refusal.status));
      if (!unsaved.current && !wasValid) atRisk.current = null;
      setError(explain(refusal));
    } finally {
      saving.current -= 1;
      handBackIfGone();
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
  function fill(text: string) {
    type(text);
    return commit(text);
  }

  const retry = () => typed !== null && commit(typed);
  return { input, typed, error, commit, fill, retry };
}
