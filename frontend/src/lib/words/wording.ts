import { ApiError } from "@/lib/api/client";
import type { Language, Message } from "@/lib/api/types";

import { formatFor } from "./format";

/** The app's own phrases. `{name}` takes an argument; "one|many" chooses by the argument `count`. */
export type Words = Record<string, Record<Language, string>>;
export type Args = Record<string, string | number>;

const PLACEHOLDER = /\{(\w+)(?:\|([\w.]+))?\}/g;
const ISO_DATE = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

// Digits under any other name may be a style ref or a quotation from a mail, which must stay as written.
const FIGURE_ARGS = new Set(
  "amount colours count floor least limit margin most pack percent price quantity sum total".split(" "),
);

const faults = {
  unreachable: {
    en: "Brain cannot be reached, so that was not done. Try again in a moment.",
    vi: "Không kết nối được với Brain nên việc này chưa được thực hiện. Hãy thử lại sau giây lát.",
    th: "ติดต่อ Brain ไม่ได้ จึงยังไม่ได้ดำเนินการ โปรดลองอีกครั้งในอีกสักครู่",
  },
  unexpected: {
    en: "Brain met an unexpected fault, so that was not done. Try again.",
    vi: "Brain gặp lỗi bất ngờ nên việc này chưa được thực hiện. Hãy thử lại.",
    th: "Brain พบข้อผิดพลาดที่ไม่คาดคิด จึงยังไม่ได้ดำเนินการ โปรดลองอีกครั้ง",
  },
} satisfies Words;

/** A fault found in the browser, whose text is already in the reader's language. */
export class Refusal extends Error {}

export type Wording = ReturnType<typeof wordingFor>;

export function wordingFor(language: Language, phrases: Record<string, string>) {
  const format = formatFor(language);

  function readable(name: string, value: string): string {
    if (ISO_DATE.test(value)) return format.date(value);
    return FIGURE_ARGS.has(name) && PLAIN_NUMBER.test(value) ? format.number(value, 20) : value;
  }

  function say({ code, args }: Message): string {
    return (phrases[code] ?? code).replace(PLACEHOLDER, (_, name: string, prefix?: string) => {
      const value = args[name] ?? "";
      return prefix ? (phrases[`${prefix}.${value}`] ?? value) : readable(name, value);
    });
  }

  function fill(phrase: Words[string], args: Args = {}): string {
    const [one = "", many = one] = phrase[language].split("|");
    return (args.count === 1 ? one : many).replace(PLACEHOLDER, (_, name: string) => {
      const value = args[name] ?? "";
      return typeof value === "number" ? format.number(value) : value;
    });
  }

  function explain(error: unknown): string {
    if (error instanceof Refusal) return error.message;
    if (error instanceof ApiError && error.problem) return say(error.problem.message);
    return fill(error instanceof ApiError && error.isPassing ? faults.unreachable : faults.unexpected);
  }

  return {
    language,
    format,
    say,
    fill,
    explain,
    has: (code: string) => code in phrases,
    word: (prefix: string, name: string) => phrases[`${prefix}.${name}`] ?? spelledOut(name),
    actionLabel: (kind: string, name: string) =>
      phrases[`action.${kind}.${name}`] ?? phrases[`action.${name}`] ?? spelledOut(name),
  };
}

/** For a name that has no phrase, such as a category or workflow that a factory added. */
function spelledOut(name: string): string {
  const spaced = name.replace(/[_-]+/g, " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}
