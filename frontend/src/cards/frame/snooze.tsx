import { AlarmClock } from "lucide-react";
import { use, useState } from "react";

import { DateField, FormDialog, IconButton, Menu, MenuItem, MenuNote, toast } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { fetchInbox } from "@/lib/api/queries";
import type { Card } from "@/lib/api/types";
import { moveOnTo } from "@/lib/routes";
import { Refusal, useWording, useWords } from "@/lib/words";
import { localDate } from "@/lib/words/format";

import { InPlaceContext, useCardShortcut } from "./in-place";
import { words } from "./words";

const MORNING_HOUR = 8;
const MONDAY = 1;

function morning(day: Date, daysLater = 0): Date {
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + daysLater, MORNING_HOUR);
}

const WAKINGS = {
  inThreeHours: (now: Date) => new Date(now.getTime() + 3 * 3_600_000),
  tomorrow: (now: Date) => morning(now, 1),
  nextWeek: (now: Date) => morning(now, (MONDAY + 7 - now.getDay()) % 7 || 7),
};

export function Snooze({ card }: { card: Card }) {
  const t = useWords(words);
  const { format } = useWording();
  const inPlace = use(InPlaceContext);
  const [open, setOpen] = useState(false);
  const [asksDay, setAsksDay] = useState(false);
  useCardShortcut("snooze", () => setOpen(true));
  const save = (until: string | null) =>
    unwrap(api.PUT("/cards/{card_id}/snooze", { params: { path: { card_id: card.id } }, body: { until } }));

  async function snooze(moment: Date) {
    await save(moment.toISOString());
    const said = t("snoozedUntil", { when: format.dateTime(moment.toISOString()) });
    const isLate = card.due !== null && morning(moment) > morning(localDate(card.due));
    toast(isLate ? `${said} ${t("afterDeadline")}` : said, isLate ? "warning" : "success", () => save(null));
    if (!inPlace) moveOnTo((await fetchInbox({ limit: 1 })).cards[0]?.id ?? null);
  }

  const trigger = (
    <IconButton label={t("snooze")} icon={AlarmClock} className={card.snoozed_until ? "text-accent!" : ""} />
  );
  return (
    <>
      <Menu trigger={trigger} open={open} onOpenChange={setOpen}>
        {card.snoozed_until && (
          <>
            <MenuNote>{t("snoozedUntil", { when: format.dateTime(card.snoozed_until) })}</MenuNote>
            <MenuItem onSelect={() => save(null)}>{t("wake")}</MenuItem>
          </>
        )}
        {(Object.keys(WAKINGS) as (keyof typeof WAKINGS)[]).map((name) => (
          <MenuItem key={name} onSelect={() => snooze(WAKINGS[name](new Date()))}>
            {t(name)}
          </MenuItem>
        ))}
        <MenuItem onSelect={() => setAsksDay(true)}>{t("anotherDay")}</MenuItem>
      </Menu>
      {asksDay && (
        <DayDialog onChoose={(day) => snooze(morning(localDate(day)))} onClose={() => setAsksDay(false)} />
      )}
    </>
  );
}

function DayDialog({ onChoose, onClose }: { onChoose: (day: string) => unknown; onClose: () => void }) {
  const t = useWords(words);
  const [day, setDay] = useState<string | null>(null);

  function submit() {
    if (!day) throw new Refusal(t("giveDay"));
    return onChoose(day);
  }

  return (
    <FormDialog title={t("snooze")} submitLabel={t("snooze")} onSubmit={submit} onClose={onClose}>
      <DateField label={t("until")} value={day} onCommit={setDay} />
    </FormDialog>
  );
}
