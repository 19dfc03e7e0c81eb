"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { BookOpen, Plus } from "lucide-react";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { use, useState } from "react";

import { useKinds } from "@/cards/shared/vocabulary";
import { Button, buttonClass, Empty, Input, Loaded, ReadOnlyContext, Select, useSettled } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { BASE_PATH, materialHref } from "@/lib/routes";
import { useWords } from "@/lib/words";

import { AddMaterial } from "./_materials/add-material";
import { MaterialList } from "./_materials/list";
import { MaterialDialog } from "./_materials/material";
import { words } from "./_materials/words";
import { words as bookWords } from "./_parts/words";

const SHOWN = ["in_use", "expired", "retired"] as const;

type Search = {
  q: string;
  kind: Schemas["ListedEntry"]["article"]["kind"] | null;
  show: (typeof SHOWN)[number];
  offset: number;
};

export default function MaterialsPage() {
  const t = useWords({ ...bookWords, ...words });
  const readOnly = use(ReadOnlyContext);
  const kinds = useKinds();
  const [search, setSearch] = useState<Search>({ q: "", kind: null, show: "in_use", offset: 0 });
  const [adding, setAdding] = useState(false);
  const opened = useSearchParams().get("material");
  const setOpened = (id: string | null) =>
    window.history.replaceState(null, "", BASE_PATH + (id ? materialHref(id) : "/book"));
  const sought = { ...search, q: useSettled(search.q) };
  const query = useQuery({
    queryKey: ["book", "materials", sought],
    queryFn: () => unwrap(api.GET("/book/materials", { params: { query: sought } })),
    placeholderData: keepPreviousData,
  });
  const narrow = (changes: Partial<Search>) => setSearch({ ...search, offset: 0, ...changes });
  const isNarrowed = Boolean(search.q || search.kind || search.show !== "in_use");
  if (query.data?.total === 0 && search.offset > 0 && !query.isPlaceholderData) narrow({});

  const nothing = isNarrowed ? (
    <p className="p-8 text-center text-muted">{t("nothingFound")}</p>
  ) : (
    <Empty icon={BookOpen} title={t("none")} hint={t("noneHint")}>
      {!readOnly && (
        <Link href="/book/import" className={buttonClass({ variant: "primary" })}>
          {t("importPrices")}
        </Link>
      )}
    </Empty>
  );
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-end gap-2">
        <ReadOnlyContext value={false}>
          <Input
            type="search"
            label={t("search")}
            className="grow basis-72"
            value={search.q}
            onChange={(event) => narrow({ q: event.target.value })}
          />
          <Select
            label={t("kind")}
            none={t("allKinds")}
            options={kinds}
            value={search.kind}
            onCommit={(kind: Search["kind"]) => narrow({ kind })}
          />
          <Select
            label={t("show")}
            options={SHOWN.map((value) => ({ value, label: t(value) }))}
            value={search.show}
            onCommit={(show) => narrow({ show })}
          />
        </ReadOnlyContext>
        {!readOnly && (
          <Button icon={Plus} onClick={() => setAdding(true)}>
            {t("add")}
          </Button>
        )}
      </div>
      <Loaded query={query}>
        {(page) =>
          page.total > 0 ? (
            <MaterialList
              page={page}
              offset={search.offset}
              onOffset={(offset) => narrow({ offset })}
              onOpen={setOpened}
            />
          ) : (
            nothing
          )
        }
      </Loaded>
      {adding && <AddMaterial onClose={() => setAdding(false)} />}
      {opened && <MaterialDialog id={opened} readOnly={readOnly} onClose={() => setOpened(null)} />}
    </div>
  );
}
