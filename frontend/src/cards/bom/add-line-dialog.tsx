import { useState } from "react";

import { FormDialog, Input, NumberField, TextField } from "@/kit";
import { Refusal, useWording, useWords } from "@/lib/words";

import { CLOTHS } from "../shared/vocabulary";
import { KindSelect, UnitSelect } from "./choices";
import type { Material } from "./material";
import { MaterialFields } from "./material-fields";
import { words } from "./words";

type Props = { kind: Material["kind"]; onAdd: (material: Material) => Promise<void>; onClose: () => void };

const BY_LENGTH: Material["kind"][] = [...CLOTHS, "thread", "elastic", "tape", "cord"];
const BLANK = {
  component: "",
  description: "",
  code: null,
  composition: null,
  gsm: null,
  width_cm: null,
  colour: null,
  placement: null,
  supplier: null,
  consumption: null,
  unit: null,
};

export function AddLineDialog({ kind, onAdd, onClose }: Props) {
  const t = useWords(words);
  const { word } = useWording();
  const [material, setMaterial] = useState<Material>({ ...BLANK, kind });
  const change = (changes: Partial<Material>) => setMaterial((earlier) => ({ ...earlier, ...changes }));
  const unit = material.unit ?? (BY_LENGTH.includes(material.kind) ? "m" : "pc");

  function add() {
    if (material.consumption === null) throw new Refusal(t("needsAmount"));
    return onAdd({
      ...material,
      unit,
      component: material.component.trim() || word("material", material.kind),
    });
  }

  return (
    <FormDialog title={t("addLine")} submitLabel={t("add")} onSubmit={add} onClose={onClose}>
      <div className="grid grid-cols-2 gap-2">
        <KindSelect label={t("kind")} value={material.kind} onCommit={(chosen) => change({ kind: chosen })} />
        <Input
          label={word("field", "name")}
          placeholder={word("material", material.kind)}
          value={material.component}
          onChange={(event) => change({ component: event.target.value })}
        />
        <NumberField
          label={t("perGarment")}
          hint={t("beforeWaste")}
          value={material.consumption}
          onCommit={(consumption) => change({ consumption })}
        />
        <UnitSelect label={t("unit")} value={unit} onCommit={(chosen) => change({ unit: chosen })} />
      </div>
      <TextField
        label={t("details")}
        value={material.description}
        onCommit={(description) => change({ description })}
      />
      <MaterialFields material={material} onChange={change} />
    </FormDialog>
  );
}
