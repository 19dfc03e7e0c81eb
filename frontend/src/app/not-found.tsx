"use client";

import { Compass } from "lucide-react";
import Link from "next/link";

import { buttonClass, Empty } from "@/kit";
import { useWords } from "@/lib/words";
import { words } from "@/shell/words";

export default function NotFound() {
  const t = useWords(words);
  return (
    <main className="flex h-dvh">
      <Empty icon={Compass} title={t("noSuchPage")} hint={t("noSuchPageHint")}>
        <Link href="/" className={buttonClass()}>
          {t("inbox")}
        </Link>
      </Empty>
    </main>
  );
}
