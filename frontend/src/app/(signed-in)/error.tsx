"use client";

import { TriangleAlert } from "lucide-react";

import { Button, Empty } from "@/kit";
import { useWords } from "@/lib/words";
import { words } from "@/shell/words";

export default function PageError() {
  const t = useWords(words);
  return (
    <Empty icon={TriangleAlert} title={t("pageBroke")} hint={t("pageBrokeHint")}>
      <Button onClick={() => window.location.reload()}>{t("reload")}</Button>
    </Empty>
  );
}
