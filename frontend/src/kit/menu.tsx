import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactNode } from "react";

import { useAttempt } from "./toasts";

type MenuProps = {
  /** A button. */
  trigger: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  children: ReactNode;
};

export function Menu({ trigger, children, ...state }: MenuProps) {
  return (
    <Radix.Root modal={false} {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) max-w-72 min-w-48 animate-appear overflow-y-auto rounded-lg border bg-surface p-1 shadow-float outline-none"
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

type ItemProps = {
  icon?: LucideIcon;
  /** Given for one of several alternatives. */
  chosen?: boolean;
  lang?: string;
  /** If it returns a promise that rejects, the cause is shown as a toast. */
  onSelect: () => unknown;
  children: ReactNode;
};

export function MenuItem({ icon: Icon, chosen, lang, onSelect, children }: ItemProps) {
  const { attempt } = useAttempt();
  return (
    <Radix.Item
      lang={lang}
      {...(chosen !== undefined && { role: "menuitemradio", "aria-checked": chosen })}
      onSelect={() => attempt(onSelect)}
      className="flex min-h-8 cursor-pointer items-center gap-2 rounded-md px-2 outline-none data-highlighted:bg-hover pointer-coarse:min-h-10"
    >
      {Icon && <Icon className="text-muted" />}
      <span className="min-w-0 grow truncate">{children}</span>
      {chosen && <Check className="text-accent" />}
    </Radix.Item>
  );
}

export function MenuNote({ children }: { children: ReactNode }) {
  return <Radix.Label className="px-2 py-1.5 text-xs wrap-anywhere text-muted">{children}</Radix.Label>;
}

export function MenuRule() {
  return <Radix.Separator className="-mx-1 my-1 border-t" />;
}
