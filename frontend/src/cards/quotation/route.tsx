import { FindingNotes } from "@/cards";
import { Select, TextField } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { needs, type PartProps } from "./quote";
import { words } from "./words";

/** The freight zone, which also tells the country of import. */
export function Route({ draft, edit }: PartProps) {
  const t = useWords(words);
  const { word, format } = useWording();
  const { zone, terms } = draft;
  const zones = [...(zone ? [zone] : []), ...draft.zones.filter(({ id }) => id !== zone?.id)];
  return (
    <>
      {needs(terms, "freight") && zones.length > 0 && (
        <div data-target="zone">
          <Select
            label={t("zone")}
            none={t("noZone")}
            hint={zone && t(`rate_${zone.mode}`, { rate: format.money(zone.rate, zone.currency) })}
            value={zone?.id ?? null}
            options={zones.map(({ id, place, mode }) => ({
              value: id,
              label: `${place} · ${word("shipped_by", mode)}`,
            }))}
            onCommit={(zone_id: string | null) => edit({ op: "set_route", zone_id })}
          />
          <FindingNotes target="zone" />
        </div>
      )}
      {needs(terms, "duty") && !zone && (
        <TextField
          label={t("country")}
          hint={t("countryMeans")}
          value={draft.country}
          onCommit={(country) => edit({ op: "set_route", country: country || null })}
        />
      )}
    </>
  );
}
