import { Plus } from "lucide-react";

import type { CardViewProps } from "@/cards";
import { Button, Section } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { StyleBlock } from "./style-block";
import { words } from "./words";

type EditedStyle = Schemas["EditedStyle"];

export function Styles({ draft, readOnly, edit }: CardViewProps<"intake">) {
  const t = useWords(words);
  const change = (how: (styles: EditedStyle[]) => EditedStyle[]) =>
    edit((newest) => ({ op: "set_styles", styles: how(newest.styles.map(asEdited)) }));
  const several = draft.styles.length > 1;

  return (
    <Section
      title={t("styles", { count: draft.styles.length })}
      target="styles"
      hint={draft.styles_edited_by && t("changedBy", { name: draft.styles_edited_by })}
      actions={
        !readOnly && (
          <Button small icon={Plus} onClick={() => change((styles) => [...styles, {}])}>
            {t("addStyle")}
          </Button>
        )
      }
    >
      <div className="divide-y rounded-lg border empty:hidden">
        {draft.styles.map((style, index) => (
          <StyleBlock
            key={index}
            style={style}
            name={style.style_ref || style.description || t("styleNumber", { number: index + 1 })}
            questions={draft.style_questions.filter(({ args }) => args.style_ref === style.style_ref)}
            folded={several && style.quantities.length > 0}
            readOnly={readOnly}
            onChange={(values) => change((styles) => styles.with(index, { ...styles[index], ...values }))}
            onRemove={several ? () => change((styles) => styles.toSpliced(index, 1)) : undefined}
          />
        ))}
      </div>
    </Section>
  );
}

function asEdited(style: Schemas["StyleRequest"], position: number): EditedStyle {
  const { style_ref, description, quantities, target_price, currency } = style;
  const colours = Object.fromEntries(
    Object.entries(style.colours).map(([name, count]) => [name, count || null]),
  );
  return { position, style_ref, description, quantities, colours, target_price, currency };
}
