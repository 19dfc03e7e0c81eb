import clsx from "clsx";
import { ChevronRight, CircleAlert, TriangleAlert } from "lucide-react";
import { createContext, use } from "react";

import type { Card, Finding } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

type Findings = Card["findings"];

const LOOKS = {
  blockers: { Icon: CircleAlert, text: "text-danger", panel: "bg-danger-soft" },
  warnings: { Icon: TriangleAlert, text: "text-warning", panel: "bg-warning-soft" },
};
const KINDS = ["blockers", "warnings"] as const;
const FEWEST_TO_FOLD = 3;

export const FindingsContext = createContext<Findings>({ blockers: [], warnings: [] });

/** It follows every edit of a quotation and passes by itself, so only the action bar speaks of it. */
export function isPassing(finding: Finding): boolean {
  return finding.message.code === "engine.preview_pending";
}

export function findingsAt({ blockers, warnings }: Findings, target: string): Findings {
  const concerns = (finding: Finding) => finding.target === target;
  return { blockers: blockers.filter(concerns), warnings: warnings.filter(concerns) };
}

/** Scrolls to the element whose `data-target` this is, and puts the cursor where the answer is likely to go. */
export function goToTarget(target: string | null): void {
  const element = target && document.querySelector<HTMLElement>(`[data-target="${CSS.escape(target)}"]`);
  if (!element) return;
  element.closest("details")?.setAttribute("open", "");
  // Centring would also scroll a chat around the card, and push the action bar out of view.
  element.scrollIntoView({
    block: element.closest("[data-in-place]") ? "nearest" : "center",
    behavior: "smooth",
  });
  const control =
    element.querySelector<HTMLElement>("[data-answer]") ??
    element.querySelector<HTMLElement>("input, select, textarea, button");
  control?.focus({ preventScroll: true });
  element.animate(
    { backgroundColor: ["rgb(233 180 92 / 0.35)", "transparent"] },
    { duration: 1800, easing: "ease-in" },
  );
}

/** The findings about one line or field, to be drawn beside it. */
export function FindingNotes({ target }: { target: string }) {
  const { say } = useWording();
  const found = findingsAt(use(FindingsContext), target);
  return KINDS.flatMap((kind) => {
    const { Icon, text } = LOOKS[kind];
    return found[kind].map((finding, index) => (
      <p
        key={kind + index}
        className={clsx("mt-1 flex gap-1 text-left text-xs font-normal whitespace-normal", text)}
      >
        <Icon className="mt-0.5 size-3.5" />
        {say(finding.message)}
      </p>
    ));
  });
}

export function FindingsPanel({ findings: all }: { findings: Findings }) {
  const t = useWords(words);
  const findings = { ...all, blockers: all.blockers.filter((blocker) => !isPassing(blocker)) };
  return KINDS.filter((kind) => findings[kind].length > 0).map((kind) => {
    const { Icon, text, panel } = LOOKS[kind];
    const alike = Map.groupBy(findings[kind], (finding) => finding.message.code);
    return (
      <section key={kind} aria-label={t(kind)} className={clsx("flex gap-2 rounded-lg px-3 py-2", panel)}>
        <Icon className={clsx("mt-0.5", text)} />
        <div className="min-w-0 space-y-0.5">
          {[...alike].map(([code, group]) => (
            <LikeFindings key={code} group={group} />
          ))}
        </div>
      </section>
    );
  });
}

function LikeFindings({ group }: { group: Finding[] }) {
  const t = useWords(words);
  const [first, ...rest] = group.map((finding, index) => <FindingLine key={index} finding={finding} />);
  if (group.length < FEWEST_TO_FOLD) return [first, ...rest];
  return (
    <div>
      {first}
      <details className="group">
        <summary className="flex w-fit items-center gap-0.5 text-xs text-muted hover:text-ink">
          <ChevronRight className="size-3 transition group-open:rotate-90" />
          {t("moreLikeIt", { count: rest.length })}
        </summary>
        <div className="space-y-0.5 pl-3.5">{rest}</div>
      </details>
    </div>
  );
}

function FindingLine({ finding }: { finding: Finding }) {
  const text = useWording().say(finding.message);
  if (!finding.target) return <p className="wrap-anywhere">{text}</p>;
  return (
    <button
      type="button"
      onClick={() => goToTarget(finding.target)}
      className="block text-left wrap-anywhere underline-offset-2 hover:underline"
    >
      {text}
    </button>
  );
}
