import { Columns2, Eye, Flag, Handshake, Send } from "lucide-react";
import { useState } from "react";

import { useStart } from "@/cards/use-start";
import { Badge, Button, Dialog, Fold, Money, PdfPreview, Quantity, Section, Table } from "@/kit";
import type { CardSummary, Rfq, Schemas } from "@/lib/api/types";
import { useFormat, useWords } from "@/lib/words";

import { Comparison } from "./comparison";
import { Delivery } from "./delivery";
import { isSettled } from "./stage";
import { words } from "./words";
import { Workbook } from "./workbook";

export function Revisions({ rfq, waiting }: { rfq: Rfq; waiting: CardSummary[] }) {
  const t = useWords(words);
  const start = useStart();
  const anyCosted = rfq.items.some((item) => item.stage === "costed" && item.bom.length > 0);
  const [comparing, setComparing] = useState(false);
  const hasCard = (kind: string) => waiting.some((card) => card.kind === kind);
  const canQuote = anyCosted && !hasCard("quotation");
  if (!canQuote && rfq.revisions.length === 0) return null;

  const quoteButton = (
    <Button small onClick={() => start("generate-quotation", { rfq_id: rfq.id })}>
      {t(rfq.revisions.length > 0 ? "newRevision" : "quoteNow")}
    </Button>
  );
  const actions = (
    <>
      {rfq.revisions.length > 1 && (
        <Button small icon={Columns2} onClick={() => setComparing(true)}>
          {t("compare")}
        </Button>
      )}
      {canQuote && !isSettled(rfq.stage) && quoteButton}
      {rfq.revisions.length > 0 && rfq.stage !== "declined" && (
        <>
          <Button small icon={Handshake} onClick={() => start("revise-quote", { rfq_id: rfq.id })}>
            {t("revise")}
          </Button>
          <Button small icon={Flag} onClick={() => start("record-outcome", { rfq_id: rfq.id })}>
            {t("recordOutcome")}
          </Button>
        </>
      )}
    </>
  );
  return (
    <Section title={t("quotation")} actions={actions}>
      {comparing && <Comparison revisions={rfq.revisions} onClose={() => setComparing(false)} />}
      <div className="space-y-3">
        {rfq.revisions.length === 0 && (
          <p className="text-muted">
            {t(rfq.stage === "quotation" ? "quotationWithManager" : "noQuotationYet")}
          </p>
        )}
        {rfq.revisions.toReversed().map((revision) => (
          <Revision
            key={revision.id}
            revision={revision}
            hasCard={waiting.some((card) => card.subject_id === revision.id)}
          />
        ))}
      </div>
    </Section>
  );
}

function Revision({ revision, hasCard }: { revision: Schemas["RevisionView"]; hasCard: boolean }) {
  const t = useWords(words);
  const format = useFormat();
  const start = useStart();
  const [previewing, setPreviewing] = useState(false);
  const { quotation, reply, pdf } = revision;
  const name = t("revision", { number: quotation.number, revision: quotation.revision });
  return (
    <section aria-label={name} className="space-y-3 rounded-lg border p-4">
      <div className="flex flex-wrap items-start justify-between gap-2">
        <div>
          <div className="flex flex-wrap items-center gap-x-2">
            <h3 className="text-base font-semibold">{name}</h3>
            {!revision.current && <Badge>{t("overtaken")}</Badge>}
            {revision.has_expired && <Badge tone="warning">{t("expired")}</Badge>}
            {!pdf && <Badge>{t("imported")}</Badge>}
            {quotation.items.some((item) => item.assumptions.length > 0) && (
              <Badge tone="warning">{t("indicative")}</Badge>
            )}
          </div>
          <p className="text-xs text-muted">
            {t(pdf ? "revisionFacts" : "importedFacts", {
              name: revision.approved_by,
              when: (pdf ? format.dateTime : format.date)(revision.created_at),
              until: format.date(quotation.valid_until),
            })}
          </p>
        </div>
        <div className="flex gap-1.5">
          {pdf && (
            <>
              <Button small icon={Eye} onClick={() => setPreviewing(true)}>
                {t("viewPdf")}
              </Button>
              <Workbook path={`/revisions/${revision.id}/quotation.xlsx`} label={t("workbook")} />
            </>
          )}
          {pdf && revision.current && !reply && !hasCard && (
            <Button
              small
              variant="primary"
              icon={Send}
              onClick={() => start("draft-email", { revision_id: revision.id })}
            >
              {t("draftReply")}
            </Button>
          )}
        </div>
      </div>
      <Prices quotation={quotation} />
      {reply && (
        <>
          <Delivery revision={revision} />
          <Fold summary={t("replyText")}>
            <div className="rounded-lg border bg-sunken px-4 py-3 wrap-anywhere">
              <p className="mb-2 font-semibold">{reply.subject}</p>
              <p className="whitespace-pre-wrap">{reply.body}</p>
            </div>
          </Fold>
        </>
      )}
      {previewing && pdf && (
        <Dialog wide title={name} onClose={() => setPreviewing(false)}>
          <PdfPreview file={pdf} />
        </Dialog>
      )}
    </section>
  );
}

function Prices({ quotation }: { quotation: Schemas["BuyerQuotation"] }) {
  const t = useWords(words);
  const { currency } = quotation;
  const label = (item: { style_ref: string | null; description: string }) =>
    [item.style_ref, item.description].filter(Boolean).join(" ");
  return (
    <Table label={t("prices")}>
      <thead>
        <tr>
          <th>{t("style")}</th>
          <th className="figure">{t("quantity")}</th>
          <th className="figure whitespace-normal">
            {t("unitPrice", { terms: `${quotation.incoterm} ${quotation.named_place}` })}
          </th>
          <th className="figure">{t(quotation.vat_rate ? "totalBeforeVat" : "total")}</th>
        </tr>
      </thead>
      <tbody>
        {quotation.items.flatMap((item, place) =>
          item.tiers.map((tier, index) => (
            <tr key={`${place}-${index}`}>
              <th scope="row">
                {index === 0 ? label(item) : <span className="font-normal text-muted">{t("or")}</span>}
              </th>
              <td className="figure">
                <Quantity value={tier.quantity} />
              </td>
              <td className="figure font-medium">
                <Money value={tier.unit_price} currency={currency} extraDigits={2} />
              </td>
              <td className="figure">
                <Money value={tier.total} currency={currency} />
              </td>
            </tr>
          )),
        )}
        {quotation.unquoted.map((item, place) => (
          <tr key={place} className="text-muted">
            <th scope="row">{label(item)}</th>
            <td colSpan={3} className="text-right">
              {t(item.reason)}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
