import type { Language } from "@/lib/api/types";

/** A decimal string from the server, or a count. Intl formats the string exactly, however long it is. */
export type Figure = string | number;

// Thai dates keep the Western year, as buyers' mails and the quotation do.
const LOCALES: Record<Language, string> = { en: "en-GB", vi: "vi-VN", th: "th-TH-u-ca-gregory" };

const DAY_MS = 86_400_000;
const TIME_UNITS = [
  ["day", DAY_MS],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
] as const;

export type Format = ReturnType<typeof formatFor>;

export function formatFor(language: Language) {
  const locale = LOCALES[language];
  const formatters = new Map<string, Intl.NumberFormat>();
  const day = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
  const shortDay = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short" });
  const moment = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

  // Making a formatter is slow, and a cost table shows hundreds of figures.
  function formatter(options: Intl.NumberFormatOptions): Intl.NumberFormat {
    const key = JSON.stringify(options);
    const found = formatters.get(key) ?? new Intl.NumberFormat(locale, options);
    formatters.set(key, found);
    return found;
  }

  function figure(value: Figure, options: Intl.NumberFormatOptions): string {
    return formatter(options).format(value as Intl.StringNumericLiteral);
  }

  /** In the currency's own decimals, or up to `extraDigits` more for a price per button or metre. */
  function amount(value: Figure, currency: string, extraDigits = 0): string {
    const own = formatter({ style: "currency", currency }).resolvedOptions().maximumFractionDigits ?? 2;
    return figure(value, { minimumFractionDigits: own, maximumFractionDigits: own + extraDigits });
  }

  return {
    decimalMark: figure(0.5, {}).charAt(1),
    number: (value: Figure, digits = 4) => figure(value, { maximumFractionDigits: digits }),
    percent: (share: Figure, digits = 1) =>
      figure(share, { style: "percent", maximumFractionDigits: digits }),
    amount,
    money: (value: Figure, currency: string, extraDigits = 0) =>
      `${amount(value, currency, extraDigits)}\u00a0${currency}`,
    date: (iso: string) => day.format(localDate(iso)),
    shortDate: (iso: string) => shortDay.format(localDate(iso)),
    dateTime: (iso: string) => moment.format(new Date(iso)),
    duration: (milliseconds: number) => {
      const [unit, size] = TIME_UNITS.find(([, size]) => milliseconds >= size) ?? ["millisecond", 1];
      return figure(milliseconds / size, { style: "unit", unit, maximumFractionDigits: 1 });
    },
    month: (iso: string) => localDate(iso).toLocaleDateString(locale, { month: "short", year: "numeric" }),
    fileSize: (bytes: number) =>
      bytes < 1e6
        ? `${figure(Math.ceil(bytes / 1e3), {})} KB`
        : `${figure(bytes / 1e6, { maximumFractionDigits: 1 })} MB`,
    list: (parts: string[]) => new Intl.ListFormat(locale).format(parts),
  };
}

/** `Date` takes a bare day as midnight UTC, which west of Greenwich is the day before. */
export function localDate(iso: string): Date {
  return new Date(iso.includes("T") ? iso : `${iso}T00:00`);
}

export function daysUntil(iso: string): number {
  return Math.ceil((localDate(iso).getTime() - Date.now()) / DAY_MS);
}
