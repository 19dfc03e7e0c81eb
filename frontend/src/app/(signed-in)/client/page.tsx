"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";

import { addressLine, Badge, buttonClass, Facts, Loaded, Page, Section } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { styleHref, useRecordId } from "@/lib/routes";
import { useFormat, useWords } from "@/lib/words";

import { RfqTable } from "../rfqs/table";
import { words } from "./words";

export default function ClientPage() {
  const client_id = useRecordId();
  const query = useQuery({
    queryKey: ["rfq", "client", client_id],
    queryFn: () => unwrap(api.GET("/clients/{client_id}", { params: { path: { client_id } } })),
  });
  return <Loaded query={query}>{(client) => <Client id={client_id} client={client} />}</Loaded>;
}

function Client({ id, client }: { id: string; client: Schemas["ClientPage"] }) {
  const t = useWords(words);
  const format = useFormat();
  const { won = 0, lost = 0 } = client.outcomes;
  const edit = useMe().roles.includes("manager") && (
    <Link href="/book/clients" className={buttonClass()}>
      {t("edit")}
    </Link>
  );
  return (
    <Page
      title={client.name}
      hint={!client.confirmed_by && <Badge tone="warning">{t("unconfirmed")}</Badge>}
      actions={edit}
    >
      <div className="space-y-8 border-t pt-5">
        <Facts
          facts={[
            [t("address"), client.address && <span className="whitespace-pre-line">{client.address}</span>],
            [
              t("contacts"),
              client.contacts.length > 0 &&
                client.contacts.map((each) => <p key={each.address}>{addressLine(each)}</p>),
            ],
            [t("domains"), client.domains.join(", ")],
            [t("sale"), t(client.domestic ? "domestic" : "export")],
            [
              t("won"),
              won + lost > 0 &&
                t("wonOf", { won, decided: won + lost, share: format.percent(won / (won + lost), 0) }),
            ],
          ]}
        />
        <Section title={t("requests")}>
          <RfqTable sought={{ client_id: id }} />
        </Section>
        {client.styles.length > 0 && (
          <Section title={t("styles")}>
            <ul className="grid gap-2 sm:grid-cols-2 lg:grid-cols-3">
              {client.styles.map((style) => (
                <li key={style.id} className="min-w-0">
                  <Link
                    href={styleHref(style.id)}
                    prefetch={false}
                    className="block rounded-lg border px-3 py-2 hover:bg-sunken"
                  >
                    <p className="truncate font-medium">{style.label}</p>
                    <p className="text-xs text-muted">
                      {style.season && `${style.season} · `}
                      {t("asked", { count: style.times_asked, date: format.date(style.last_asked) })}
                    </p>
                  </Link>
                </li>
              ))}
            </ul>
          </Section>
        )}
      </div>
    </Page>
  );
}
