import { useState } from "react";

import { Button } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording } from "@/lib/words";

import type { AnyCardViewProps } from "../contract";
import { isDrawnByFrame } from "../frame/action-bar";
import { CardActions } from "../frame/action-slot";
import { Fields, ValuesDialog } from "./fields";
import { propertiesOf } from "./schema";

/** Any card that has no view of its own, drawn from its JSON schema. */
export default function GenericView({ card, draft, edit, decide }: AnyCardViewProps) {
  const { actionLabel } = useWording();
  const [asking, setAsking] = useState<Schemas["ActionView"] | null>(null);
  return (
    <>
      <Fields
        properties={propertiesOf(card.draft_schema ?? {})}
        values={draft}
        onChange={(name, update) =>
          edit((newest) => ({ op: "set", values: { [name]: update(newest[name]) } }))
        }
      />
      <CardActions>
        {card.actions
          .filter((action) => !isDrawnByFrame(card, action))
          .map((action) => (
            <Button
              key={action.name}
              disabled={action.approves && card.findings.blockers.length > 0}
              once
              onClick={() => (action.payload_schema ? setAsking(action) : decide(action.name))}
            >
              {actionLabel(card.kind, action.name)}
            </Button>
          ))}
      </CardActions>
      {asking && (
        <ValuesDialog
          title={actionLabel(card.kind, asking.name)}
          properties={propertiesOf(asking.payload_schema ?? {})}
          onSubmit={(payload) => decide(asking.name, payload)}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}
