"use client";

import { Lock } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";

import { Empty, ReadOnlyContext } from "@/kit";
import { useMe } from "@/lib/me";
import { useWords } from "@/lib/words";

import { words } from "./_parts/words";

const TABS = {
  "/book": "materials",
  "/book/import": "importPrices",
  "/book/suppliers": "suppliers",
  "/book/exchange-rates": "exchangeRates",
  "/book/labour": "labour",
  "/book/allowances": "allowances",
  "/book/overheads": "overheads",
  "/book/delivery": "delivery",
  "/book/margins": "margins",
  "/book/clients": "clients",
  "/book/past-quotations": "pastQuotations",
} as const;

export default function BookLayout({ children }: { children: ReactNode }) {
  const t = useWords(words);
  const me = useMe();
  const path = usePathname();
  const current = useRef<HTMLAnchorElement>(null);
  useEffect(() => void current.current?.scrollIntoView({ block: "nearest", inline: "center" }), [path]);

  if (!me.sees_costs) return <Empty icon={Lock} title={t("noAccess")} hint={t("noAccessHint")} />;
  const readOnly = !me.roles.includes("manager");
  return (
    <div className="relative h-full overflow-y-auto">
      <div className="mx-auto max-w-7xl px-4 py-5 md:px-8">
        <div className="flex flex-wrap items-baseline gap-x-3">
          <h1 className="text-xl font-semibold tracking-tight">{t("priceBook")}</h1>
          {readOnly && <p className="text-muted">{t("readOnly")}</p>}
        </div>
        <nav aria-label={t("priceBook")} className="mt-3 mb-5 flex gap-1 overflow-x-auto border-b pb-2">
          {Object.entries(TABS).map(([href, name]) => (
            <Link
              key={href}
              href={href}
              ref={href === path ? current : undefined}
              aria-current={href === path ? "page" : undefined}
              className="flex h-7 items-center rounded-md px-2.5 font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:bg-hover aria-[current]:text-ink pointer-coarse:h-9"
            >
              {t(name)}
            </Link>
          ))}
        </nav>
        <ReadOnlyContext value={readOnly}>
          <div className="space-y-8">{children}</div>
        </ReadOnlyContext>
      </div>
    </div>
  );
}
