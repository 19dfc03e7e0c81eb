import { Badge, Section } from "@/kit";
import { useWords } from "@/lib/words";

import { type Draft, titleOf } from "./quote";
import { words } from "./words";

export function Unquoted({ styles }: { styles: Draft["unquoted"] }) {
  const t = useWords(words);
  if (styles.length === 0) return null;
  return (
    <Section title={t("unquoted")}>
      <ul className="divide-y rounded-lg border">
        {styles.map((style, index) => (
          <li key={index} className="flex items-center justify-between gap-3 px-3 py-1.5 wrap-anywhere">
            {titleOf(style)}
            <Badge tone={style.reason === "to_follow" ? "accent" : "neutral"}>{t(style.reason)}</Badge>
          </li>
        ))}
      </ul>
    </Section>
  );
}
