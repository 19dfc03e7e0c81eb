import { keepPreviousData, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useCallback } from "react";

import { Loaded } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { companyQuery } from "@/lib/api/queries";
import type { Language, Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { words } from "./words";

export function Preview({
  stationery,
  language,
}: {
  stationery: Schemas["Stationery-Output"];
  language: Language;
}) {
  const t = useWords(words);
  const company = useQuery(companyQuery).data;
  const query = useQuery({
    queryKey: ["specimen", stationery, language, company],
    queryFn: async () => {
      const request = { params: { query: { language } }, body: stationery, parseAs: "blob" } as const;
      return unwrap(api.POST("/settings/stationery/preview", request));
    },
    enabled: Boolean(company),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const picture = query.data;
  const show = useCallback(
    (image: HTMLImageElement) => {
      if (!picture) return;
      const url = URL.createObjectURL(picture);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [picture],
  );
  return (
    <Loaded query={query}>
      {() => (
        <img
          ref={show}
          alt={t("specimen")}
          className={clsx("w-full rounded-md border shadow-xs", query.isPlaceholderData && "opacity-50")}
        />
      )}
    </Loaded>
  );
}
