import { useState } from "react";

import { Badge, Button, Money, Quantity, Section, Table } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

type Change = Schemas["PriceChange"];
type Offer = Change["offer"];

const AT_A_TIME = 50;
const TERMS = {
  moq: "moq",
  order_moq: "moq",
  per_colour: "moq",
  breaks: "breaks",
  pack: "pack",
  lead_time_days: "leadTime",
  valid_until: "validUntil",
} as const;

export function Changes({ preview }: { preview: Schemas["ListPreview"] }) {
  return (
    <>
      {preview.problems.length > 0 && <Problems problems={preview.problems} />}
      {(["changed", "new", "unchanged"] as const).map(
        (status) =>
          preview[status] > 0 && (
            <Prices
              key={status}
              status={status}
              total={preview[status]}
              changes={preview.changes.filter((change) => change.status === status)}
            />
          ),
      )}
    </>
  );
}

function Problems({ problems }: { problems: Schemas["RowProblem"][] }) {
  const t = useWords(words);
  const { say } = useWording();
  const [shown, setShown] = useState(AT_A_TIME);
  const hasSheets = new Set(problems.map(({ sheet }) => sheet)).size > 1;
  return (
    <Section title={t("problemCount", { count: problems.length })} hint={t("problemsHint")}>
      <Table label={t("problems")}>
        <thead>
          <tr>
            <th className="w-16">{t("row")}</th>
            <th>{t("material")}</th>
            <th>{t("cause")}</th>
          </tr>
        </thead>
        <tbody>
          {problems.slice(0, shown).map((problem, index) => (
            <tr key={index}>
              <td className="whitespace-nowrap text-muted">
                {hasSheets && `${problem.sheet} · `}
                {problem.row}
              </td>
              <td>
                {problem.name} <span className="text-muted">{problem.code}</span>
              </td>
              <td className="text-warning">{say(problem.message)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <More shown={shown} held={problems.length} total={problems.length} onShow={setShown} />
    </Section>
  );
}

function Prices({ status, total, changes }: { status: Change["status"]; total: number; changes: Change[] }) {
  const t = useWords(words);
  const { format, word } = useWording();
  const [shown, setShown] = useState(status === "unchanged" ? 0 : AT_A_TIME);
  const isChanged = status === "changed";
  return (
    <Section title={t(`${status}Count`, { count: total })}>
      {shown > 0 && (
        <Table label={t(status)}>
          <thead>
            <tr>
              <th className="w-16">{t("row")}</th>
              <th>{t("material")}</th>
              <th>{t("kind")}</th>
              {isChanged && <th className="figure">{t("was")}</th>}
              <th className="figure">{t("price")}</th>
              {isChanged && <th>{t("change")}</th>}
              <th className="figure">{t("moq")}</th>
              <th>{t("validUntil")}</th>
            </tr>
          </thead>
          <tbody>
            {changes.slice(0, shown).map(({ row, article, offer, old, rise }, index) => (
              <tr key={index}>
                <td className="text-muted">{row}</td>
                <td>
                  {article.name}{" "}
                  <span className="text-muted">
                    {[article.code, article.colour].filter(Boolean).join(" · ")}
                  </span>
                </td>
                <td className="text-muted">{word("material", article.kind)}</td>
                {isChanged && <td className="figure text-muted">{old && <Price offer={old} />}</td>}
                <td className="figure">
                  <Price offer={offer} />
                </td>
                {isChanged && <td>{old && <Difference old={old} offer={offer} rise={rise} />}</td>}
                <td className="figure">
                  <Quantity value={offer.moq} unit={offer.per} />
                  {offer.moq && offer.per_colour && (
                    <div className="text-xs text-muted">{t("perColour")}</div>
                  )}
                </td>
                <td className="whitespace-nowrap">{offer.valid_until && format.date(offer.valid_until)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <More shown={shown} held={changes.length} total={total} onShow={setShown} />
    </Section>
  );
}

function Price({ offer }: { offer: Offer }) {
  const t = useWords(words);
  const { format, word } = useWording();
  return (
    <>
      <Money value={offer.amount} currency={offer.currency} extraDigits={4} />
      <span className="text-xs text-muted">/{word("unit", offer.per)}</span>
      {offer.breaks.map(({ minimum, price }) => (
        <div key={minimum} className="text-xs whitespace-nowrap text-muted">
          {t("priceFrom", {
            price: format.amount(price, offer.currency, 4),
            minimum: format.number(minimum),
          })}
        </div>
      ))}
    </>
  );
}

function Difference({ old, offer, rise }: Pick<Change, "offer" | "rise"> & { old: Offer }) {
  const t = useWords(words);
  const { format } = useWording();
  const fields = Object.keys(TERMS) as (keyof typeof TERMS)[];
  const differing = fields.filter((field) => JSON.stringify(old[field]) !== JSON.stringify(offer[field]));
  const isUp = Number(rise) > 0;
  return (
    <div className="flex flex-wrap gap-1">
      {rise === null && <Badge tone="warning">{t("otherBasis")}</Badge>}
      {rise !== null && Number(rise) !== 0 && (
        <Badge tone={isUp ? "danger" : "success"}>
          {isUp && "+"}
          {format.percent(rise)}
        </Badge>
      )}
      {[...new Set(differing.map((field) => TERMS[field]))].map((term) => (
        <Badge key={term}>{t(term)}</Badge>
      ))}
    </div>
  );
}

type MoreProps = { shown: number; held: number; total: number; onShow: (count: number) => void };

function More({ shown, held, total, onShow }: MoreProps) {
  const t = useWords(words);
  if (shown >= total) return null;
  if (shown >= held) return <p className="mt-2 text-muted">{t("andMore", { count: total - held })}</p>;
  return (
    <Button small className="mt-2" onClick={() => onShow(shown + 4 * AT_A_TIME)}>
      {t(shown ? "showMore" : "show")}
    </Button>
  );
}
