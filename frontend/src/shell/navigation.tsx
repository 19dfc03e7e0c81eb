import { useIsFetching } from "@tanstack/react-query";
import clsx from "clsx";
import {
  BookOpen,
  ChartColumn,
  Ellipsis,
  Files,
  Inbox,
  ListChecks,
  MessageSquare,
  Settings,
  Table2,
} from "lucide-react";
import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import { useEffect, useState } from "react";

import { Menu, MenuItem } from "@/kit";
import { useMe } from "@/lib/me";
import { useWords } from "@/lib/words";

import { words } from "./words";

const ON_A_PHONE = 3;
const REST_MS = 700;
const PLACE = "flex h-8 items-center gap-1.5 rounded-md border px-2.5 font-medium whitespace-nowrap";
const look = (current: boolean) =>
  clsx(PLACE, current ? "bg-surface shadow-xs" : "border-transparent text-muted hover:text-ink");

/** The other pages are fetched ahead, so that they open while offline, but only once this one has what it needs. */
function useHasRested(): boolean {
  const [hasRested, setHasRested] = useState(false);
  const isFetching = useIsFetching({ predicate: () => !hasRested }) > 0;
  useEffect(() => {
    if (isFetching) return;
    const timer = setTimeout(() => setHasRested(true), REST_MS);
    return () => clearTimeout(timer);
  }, [isFetching]);
  return hasRested;
}

export function Navigation() {
  const t = useWords(words);
  const me = useMe();
  const path = usePathname();
  const router = useRouter();
  const hasRested = useHasRested();
  const places = [
    { href: "/", label: t("inbox"), Icon: Inbox },
    { href: "/chat", label: t("chat"), Icon: MessageSquare },
    { href: "/rfqs", label: t("rfqs"), Icon: Table2 },
    { href: "/tasks", label: t("tasks"), Icon: ListChecks },
    { href: "/documents", label: t("documents"), Icon: Files },
    { href: "/dashboard", label: t("dashboard"), Icon: ChartColumn },
    ...(me.sees_costs ? [{ href: "/book", label: t("priceBook"), Icon: BookOpen }] : []),
    ...(me.roles.includes("admin") ? [{ href: "/settings", label: t("settings"), Icon: Settings }] : []),
  ];
  const section = ["/rfq", "/style", "/client"].includes(path) ? "/rfqs" : `/${path.split("/")[1]}`;
  const rest = places.slice(ON_A_PHONE);
  const more = (
    <button
      aria-label={t("more")}
      className={clsx(look(rest.some(({ href }) => href === section)), "md:hidden")}
    >
      <Ellipsis />
    </button>
  );
  return (
    <nav className="mr-auto flex gap-0.5">
      {places.map(({ href, label, Icon }, index) => (
        <Link
          key={href}
          href={href}
          title={label}
          prefetch={hasRested && null}
          aria-current={href === section ? "page" : undefined}
          className={clsx(look(href === section), index >= ON_A_PHONE && "max-md:hidden")}
        >
          <Icon />
          <span className={href === section ? "max-lg:sr-only" : "max-xl:sr-only"}>{label}</span>
        </Link>
      ))}
      <Menu trigger={more}>
        {rest.map(({ href, label, Icon }) => (
          <MenuItem key={href} icon={Icon} onSelect={() => router.push(href)}>
            {label}
          </MenuItem>
        ))}
      </Menu>
    </nav>
  );
}
