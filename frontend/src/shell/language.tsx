import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useEffect, useMemo, useState } from "react";

import { Spinner } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Language } from "@/lib/api/types";
import { WordingContext } from "@/lib/words";
import { wordingFor } from "@/lib/words/wording";

import { meQuery } from "./session";
import { words } from "./words";

export const LANGUAGES: { value: Language; label: string }[] = [
  { value: "en", label: "English" },
  { value: "vi", label: "Tiếng Việt" },
  { value: "th", label: "ไทย" },
];

const ChooseLanguageContext = createContext<(language: Language) => unknown>(() => undefined);

export function useChooseLanguage() {
  return use(ChooseLanguageContext);
}

function visitorsLanguage(): Language {
  if (typeof window === "undefined") return "en";
  const wanted = localStorage.getItem("brain.language") ?? navigator.language;
  return LANGUAGES.find(({ value }) => wanted.startsWith(value))?.value ?? "en";
}

export function LanguageProvider({ children }: { children: ReactNode }) {
  const client = useQueryClient();
  const me = useQuery(meQuery);
  const [visitors, setVisitors] = useState(visitorsLanguage);
  const language = me.data?.language ?? visitors;
  const catalogue = useQuery({
    queryKey: ["wording", language],
    queryFn: async () => ({
      language,
      phrases: await unwrap(api.GET("/wording/{language}", { params: { path: { language } } })),
    }),
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
  const wording = useMemo(
    () => wordingFor(catalogue.data?.language ?? language, catalogue.data?.phrases ?? {}),
    [catalogue.data, language],
  );

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  async function choose(chosen: Language) {
    localStorage.setItem("brain.language", chosen);
    setVisitors(chosen);
    if (!me.data) return;
    client.setQueryData(
      meQuery.queryKey,
      await unwrap(api.PUT("/me/preferences", { body: { language: chosen } })),
    );
  }

  if (catalogue.isPending) {
    return (
      <div className="grid h-dvh place-items-center">
        {catalogue.failureCount > 0 && <Spinner label={wording.fill(words.starting)} />}
      </div>
    );
  }
  return (
    <WordingContext value={wording}>
      <ChooseLanguageContext value={choose}>{children}</ChooseLanguageContext>
    </WordingContext>
  );
}
