import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, MouseEvent } from "react";

import { useAttempt } from "./toasts";

const VARIANTS = {
  primary: "border-transparent bg-primary text-white shadow-xs hover:brightness-110",
  plain: "border-edge bg-surface text-ink shadow-xs hover:bg-hover",
  quiet: "border-transparent text-muted hover:bg-hover hover:text-ink",
  danger: "border-edge bg-surface text-danger shadow-xs hover:bg-danger-soft",
};

type Look = { variant?: keyof typeof VARIANTS; small?: boolean };

/** Also for a link that should look like a button. */
export function buttonClass({ variant = "plain", small }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md border font-medium whitespace-nowrap transition",
    "disabled:pointer-events-none disabled:opacity-50 aria-disabled:opacity-50",
    small ? "h-7 px-2 text-xs" : "h-8 px-3 pointer-coarse:h-10",
    VARIANTS[variant],
  );
}

type ButtonProps = Omit<ComponentProps<"button">, "onClick"> &
  Look & {
    icon?: LucideIcon;
    busy?: boolean;
    /** A double click counts once. Its second half would act on whatever has taken this button's place. */
    once?: boolean;
    /** If it returns a promise, the button spins until that settles, and a failure is shown as a toast. */
    onClick?: (event: MouseEvent<HTMLButtonElement>) => unknown;
  };

export function Button({
  variant,
  small,
  icon: Icon,
  busy,
  once,
  onClick,
  className,
  children,
  ...rest
}: ButtonProps) {
  const own = useAttempt();
  const waiting = busy || own.busy;
  return (
    <button
      type="button"
      aria-busy={waiting}
      onClick={(event) =>
        waiting || (once && event.detail > 1) ? event.preventDefault() : own.attempt(() => onClick?.(event))
      }
      className={clsx(buttonClass({ variant, small }), className)}
      {...rest}
    >
      {waiting && Icon ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return (
    <Button
      variant="quiet"
      small
      aria-label={label}
      title={label}
      className={clsx("w-7 px-0!", className)}
      {...rest}
    />
  );
}
