import clsx from "clsx";
import { CalendarDays } from "lucide-react";
import { useRef } from "react";

import { datesIn } from "@/lib/dates";
import { Refusal, useWording, useWords } from "@/lib/words";

import { Field, type FieldProps } from "./field";
import { useTypedText } from "./use-typed-text";
import { Which } from "./which";
import { words } from "./words";

type Props = FieldProps & { value: string | null; onCommit: (isoDate: string | null) => unknown };

/** A text field, since the browser's own date field follows the browser's language and not the person's. */
export function DateField({ value, onCommit, ...field }: Props) {
  const t = useWords(words);
  const { format, language } = useWording();
  const calendar = useRef<HTMLInputElement>(null);
  const { input, typed, error, commit, fill } = useTypedText(value ? format.date(value) : "", (text) => {
    if (!text.trim()) return onCommit(null);
    const [only, other] = datesIn(text, language);
    if (other) throw new Refusal(t("whichDate"));
    if (only) return onCommit(only);
    throw new Refusal(t("notADate"));
  });
  const question = typed !== null && error === t("whichDate") && (
    <Which
      question={error}
      readings={datesIn(typed, language).map((day) => [
        format.date(day),
        () => commit(typed, () => onCommit(day)),
      ])}
    />
  );

  return (
    <Field {...field} error={question || error}>
      {(control, readOnly) => (
        <div className="relative">
          <input
            {...control}
            {...input}
            className={clsx(control.className, "min-w-30", !readOnly && "pr-7")}
            autoComplete="off"
            placeholder={readOnly ? undefined : t("dateForm")}
            readOnly={readOnly}
            onFocus={(event) => event.target.select()}
          />
          {!readOnly && (
            <>
              <input
                ref={calendar}
                type="date"
                min="2000-01-01"
                max="2099-12-31"
                className="invisible absolute inset-0 w-full"
                value={value ?? ""}
                onChange={({ target }) => fill(target.value && format.date(target.value))}
              />
              <button
                type="button"
                tabIndex={-1}
                aria-label={t("calendar")}
                className="absolute inset-y-0 right-0 px-1.5 text-muted hover:text-ink"
                onClick={() => calendar.current?.showPicker()}
              >
                <CalendarDays />
              </button>
            </>
          )}
        </div>
      )}
    </Field>
  );
}
