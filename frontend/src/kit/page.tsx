import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

type Props = { title: string; hint?: ReactNode; actions?: ReactNode; children: ReactNode };

export function Page({ title, hint, actions, children }: Props) {
  return (
    <div className="relative h-full overflow-y-auto">
      <div className="mx-auto max-w-7xl space-y-4 px-4 py-5 md:px-8">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
          <h1 className="min-w-0 text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
          {hint && <p className="text-muted">{hint}</p>}
          {actions && <div className="ml-auto flex flex-wrap items-center gap-1.5">{actions}</div>}
        </div>
        {children}
      </div>
    </div>
  );
}

/** Links to the pages that share a layout. */
export function PageTabs({ label, tabs }: { label: string; tabs: { href: string; label: string }[] }) {
  const path = usePathname();
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1 border-b pb-2">
      {tabs.map(({ href, label }) => (
        <Link
          key={href}
          href={href}
          aria-current={href === path ? "page" : undefined}
          className="flex h-7 items-center rounded-md px-2.5 font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:bg-hover aria-[current]:text-ink pointer-coarse:h-9"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
