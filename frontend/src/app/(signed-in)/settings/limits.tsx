import { useQuery } from "@tanstack/react-query";

import { Loaded, NumberField, Section } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useWords } from "@/lib/words";

import { words } from "./words";

const LIMITS = ["upload_megabytes", "sign_in_days", "deadline_days", "quiet_days"] as const;
const fetchLimits = () => unwrap(api.GET("/settings/limits"));

export function LimitsSection() {
  const t = useWords(words);
  const query = useQuery({ queryKey: ["limits"], queryFn: fetchLimits });

  async function save(name: string, value: string) {
    await unwrap(api.PUT("/settings/limits", { body: { ...(await fetchLimits()), [name]: Number(value) } }));
    await query.refetch();
  }

  return (
    <Section title={t("limits")}>
      <Loaded query={query}>
        {(limits) => (
          <div className="grid gap-3 rounded-lg border p-4 sm:grid-cols-2">
            {LIMITS.map((name) => (
              <NumberField
                key={name}
                required
                mode="whole"
                label={t(name)}
                hint={t(`${name}_range`)}
                suffix={name === "upload_megabytes" ? "MB" : t("days")}
                value={limits[name]}
                onCommit={(value) => save(name, value)}
              />
            ))}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
