import type { UseQueryResult } from "@tanstack/react-query";
import clsx from "clsx";
import {
  CircleAlert,
  CircleCheck,
  CircleDot,
  CircleHelp,
  Info,
  LoaderCircle,
  type LucideIcon,
  TriangleAlert,
} from "lucide-react";
import { type ReactNode, useId } from "react";

import { useWording, useWords } from "@/lib/words";

import { Button } from "./button";
import { words } from "./words";

const TONES = {
  neutral: "bg-hover text-muted",
  accent: "bg-accent-soft text-accent",
  success: "bg-success-soft text-success",
  warning: "bg-warning-soft text-warning",
  danger: "bg-danger-soft text-danger",
};

export type Tone = keyof typeof TONES;

type SectionProps = {
  title: string;
  hint?: ReactNode;
  actions?: ReactNode;
  target?: string;
  className?: string;
  children: ReactNode;
};

export function Section({ title, hint, actions, target, className, children }: SectionProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} data-target={target} className={clsx("min-w-0", className)}>
      <div className="mb-2 flex min-h-7 flex-wrap items-center gap-x-3 gap-y-1">
        <h2 id={id} className="font-semibold">
          {title}
        </h2>
        {hint && <div className="text-xs text-muted">{hint}</div>}
        {actions && <div className="ml-auto flex flex-wrap items-center gap-1.5">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** Otherwise, in some browsers, what lies beyond its edge cannot be reached by keys. */
export function focusableIfScrolling(box: HTMLElement | null) {
  if (!box) return;
  const observer = new ResizeObserver(() => {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  });
  [box, ...box.children].forEach((each) => observer.observe(each));
  return () => observer.disconnect();
}

/** Takes ordinary `thead`, `tbody` and `tfoot`. Give a cell that holds a figure the class `figure`. */
export function Table({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <div className="relative overflow-x-auto rounded-lg border" ref={focusableIfScrolling}>
      <table aria-label={label} className={clsx("data-table", className)}>
        {children}
      </table>
    </div>
  );
}

/** Labelled values side by side. A fact with no value is left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <dl className="flex flex-wrap gap-x-8 gap-y-3">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="min-w-0">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Badge({
  tone = "neutral",
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 rounded px-1.5 text-xs font-medium whitespace-nowrap",
        TONES[tone],
      )}
    >
      {Icon && <Icon className="size-3" />}
      {children}
    </span>
  );
}

const CONFIDENCE = {
  HIGH: { tone: "success", icon: CircleCheck },
  MEDIUM: { tone: "neutral", icon: CircleDot },
  LOW: { tone: "warning", icon: CircleHelp },
} as const;

export function Confidence({ level }: { level: keyof typeof CONFIDENCE }) {
  const t = useWords(words);
  return <Badge {...CONFIDENCE[level]}>{t(level)}</Badge>;
}

const NOTICE_ICONS = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

type NoticeProps = { tone?: Tone; icon?: LucideIcon; actions?: ReactNode; children: ReactNode };

export function Notice({ tone = "neutral", icon, actions, children }: NoticeProps) {
  const Icon = icon ?? NOTICE_ICONS[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx("flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg px-3 py-2", TONES[tone])}
    >
      <div className="flex min-w-0 grow basis-60 gap-2">
        <Icon className={clsx("mt-0.5", Icon === LoaderCircle && "animate-spin")} />
        <div className="min-w-0 wrap-anywhere text-ink">{children}</div>
      </div>
      {actions && <div className="flex flex-wrap gap-1.5">{actions}</div>}
    </div>
  );
}

export function Spinner({ label }: { label?: string }) {
  const t = useWords(words);
  return (
    <p role="status" className="flex items-center justify-center gap-2 p-8 text-muted">
      <LoaderCircle className="animate-spin" />
      {label ?? t("loading")}
    </p>
  );
}

/** The loading and failed states of a query. Data that was once fetched stays on screen. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  const t = useWords(words);
  const { explain } = useWording();
  // What stands in for data that cannot be fetched would pass for it.
  const isStandIn = query.isPlaceholderData && query.failureCount > 0;
  if (query.data !== undefined && !isStandIn) return children(query.data);
  if (!query.error) return <Spinner label={query.failureCount > 0 ? t("waitingForBrain") : undefined} />;
  return (
    <div className="p-4">
      <Notice
        tone="danger"
        actions={
          <Button small onClick={() => query.refetch()}>
            {t("tryAgain")}
          </Button>
        }
      >
        {explain(query.error)}
      </Notice>
    </div>
  );
}

type EmptyProps = { icon: LucideIcon; title: string; hint: string; children?: ReactNode };

export function Empty({ icon: Icon, title, hint, children }: EmptyProps) {
  return (
    <div className="m-auto flex max-w-sm flex-col items-center px-6 py-14 text-center">
      <span className="mb-3 rounded-xl border bg-sunken p-3 text-muted">
        <Icon className="size-5" />
      </span>
      <p className="font-semibold">{title}</p>
      <p className="mt-1 text-balance text-muted">{hint}</p>
      {children && <div className="mt-4">{children}</div>}
    </div>
  );
}
