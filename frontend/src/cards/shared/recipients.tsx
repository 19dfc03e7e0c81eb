import clsx from "clsx";
import { Check, CircleCheck, CircleHelp, X } from "lucide-react";

import { FindingNotes } from "@/cards";
import { Button, IconButton, TextField } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { Refusal, useWording, useWords } from "@/lib/words";

import type { EnvelopeProps } from "./envelope";
import { words } from "./envelope-words";

const ONE_ADDRESS = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;

type Address = Schemas["TypedAddress"];

export function Recipients({ draft, readOnly, edit, list }: EnvelopeProps & { list: "to" | "cc" }) {
  const t = useWords(words);
  const { say } = useWording();

  /** An address that is added to one list leaves the other. */
  function change(leaving: Address[], joining: Address[]) {
    const gone = new Set([...leaving, ...joining].map(({ address }) => address.toLowerCase()));
    const kept = (people: Address[]) =>
      people.filter(({ address }) => !gone.has(address)).map(({ address, name }) => ({ address, name }));
    return edit((newest) => ({
      op: "set_recipients",
      to: kept(newest.to),
      cc: kept(newest.cc),
      [list]: [...kept(newest[list]), ...joining],
    }));
  }

  function add(typed: string) {
    const joining = typedAddresses(typed);
    const wrong = joining.find(({ address }) => !ONE_ADDRESS.test(address));
    if (wrong) throw new Refusal(t("notAnAddress", { entry: wrong.address }));
    return change([], joining);
  }

  return (
    <div role="group" aria-label={t(list)} data-target={list}>
      <div className="flex flex-wrap items-center gap-x-1">
        {draft[list].map((recipient) => (
          <Chip
            key={recipient.address}
            recipient={recipient}
            onRemove={readOnly ? undefined : () => change([recipient], [])}
          />
        ))}
        {!readOnly && (
          <TextField
            bare
            label={t(list === "to" ? "addTo" : "addCc")}
            placeholder={t("addAddress")}
            className="grow basis-28 has-aria-invalid:basis-full"
            value=""
            onCommit={add}
          />
        )}
      </div>
      <FindingNotes target={list} />
      {draft[list].map(
        ({ address, doubt, confirmed_by }) =>
          doubt &&
          !confirmed_by && (
            <div
              key={address}
              data-target={address}
              className="mb-1.5 flex flex-wrap items-center gap-x-2 gap-y-1 pl-2"
            >
              <p className="min-w-0 grow basis-52 text-xs wrap-anywhere text-warning">{say(doubt)}</p>
              {!readOnly && (
                <Button
                  small
                  icon={Check}
                  aria-label={t("confirmOf", { what: address })}
                  onClick={() => edit({ op: "confirm_recipient", address })}
                >
                  {t("confirm")}
                </Button>
              )}
            </div>
          ),
      )}
    </div>
  );
}

function Chip({ recipient, onRemove }: { recipient: Schemas["Recipient"]; onRemove?: () => unknown }) {
  const t = useWords(words);
  const { address, name, doubt, confirmed_by } = recipient;
  const doubted = doubt && !confirmed_by;
  return (
    <span
      title={confirmed_by ? t("confirmedBy", { name: confirmed_by }) : undefined}
      className={clsx(
        "my-0.5 flex min-h-7 min-w-0 items-center gap-1 rounded-md pl-2",
        doubted ? "bg-warning-soft" : "bg-sunken",
        !onRemove && "pr-2",
      )}
    >
      {doubted && <CircleHelp className="size-3.5 text-warning" />}
      {confirmed_by && <CircleCheck className="size-3.5 text-success" />}
      <span className="min-w-0 wrap-anywhere">
        {name} <span className={clsx(name && "text-muted")}>{address}</span>
      </span>
      {onRemove && <IconButton label={t("remove", { what: address })} icon={X} onClick={onRemove} />}
    </span>
  );
}

/** As mail programs copy them. A comma ends an entry only after its address, since "Lund, Eva" is one name. */
function typedAddresses(text: string): Address[] {
  return text
    .split(/;|(?<=@[^,]*),/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map((entry) => {
      const [, name = "", address = entry] = /^([^<]*)<(.+)>$/.exec(entry) ?? [];
      return { name: name.replaceAll('"', "").trim(), address: address.trim() };
    });
}
