import { type Bar, BarChart, Section, type Series } from "@/kit";
import { useWords } from "@/lib/words";

import { words } from "./words";

type Props = {
  title: string;
  headline?: string | false | null;
  hint: string;
  series?: Series[];
  bars: Bar[];
  most?: number;
};

export function Panel({ title, headline, hint, series, ...chart }: Props) {
  const t = useWords(words);
  return (
    <Section
      title={title}
      className="rounded-lg border px-4 py-3"
      actions={headline && <span className="text-lg font-semibold tabular-nums">{headline}</span>}
    >
      <p className="-mt-2 mb-3 text-xs text-muted">{hint}</p>
      {chart.bars.length ? (
        <BarChart label={title} series={series ?? [{ label: title, colour: "bg-primary" }]} {...chart} />
      ) : (
        <p className="text-muted">{t("nothingYet")}</p>
      )}
    </Section>
  );
}
