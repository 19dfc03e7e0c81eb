import { NumberField, TextField } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import type { Material } from "./material";
import { words } from "./words";

type Props = { material: Material; onChange: (changes: Partial<Material>) => unknown };

/** The fields that the table has no column for. */
export function MaterialFields({ material, onChange }: Props) {
  const t = useWords(words);
  const { word } = useWording();

  function text(field: "code" | "composition" | "colour" | "placement" | "supplier", className?: string) {
    return (
      <TextField
        label={t(field)}
        className={className}
        value={material[field]}
        onCommit={(typed) => onChange({ [field]: typed || null })}
      />
    );
  }

  function figure(field: "gsm" | "width_cm", suffix: string) {
    return (
      <NumberField
        label={word("field", field)}
        suffix={suffix}
        value={material[field]}
        onCommit={(typed) => onChange({ [field]: typed })}
      />
    );
  }

  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))] gap-x-2 gap-y-1.5">
      {text("composition", "col-span-2")}
      {figure("gsm", "g/m²")}
      {figure("width_cm", "cm")}
      {text("code")}
      {text("colour")}
      {text("placement")}
      {text("supplier")}
    </div>
  );
}
