import { Button, Table } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { Minimum, Price, Validity } from "./offer-cells";
import { words } from "./words";

type Props = {
  page: Schemas["MaterialPage"];
  offset: number;
  onOffset: (offset: number) => void;
  onOpen: (materialId: string) => void;
};

export function MaterialList({ page: { entries, total, page_size }, offset, onOffset, onOpen }: Props) {
  const t = useWords(words);
  const { word, format } = useWording();

  function details({ code, composition, gsm, width_cm, colour }: Schemas["ListedEntry"]["article"]): string {
    const measures = [gsm && `${format.number(gsm, 0)} g/m²`, width_cm && `${format.number(width_cm, 0)} cm`];
    return [code, composition, ...measures, colour].filter(Boolean).join(" · ");
  }

  return (
    <>
      <Table label={t("material")}>
        <thead>
          <tr>
            <th className="w-2/5">{t("material")}</th>
            <th className="max-lg:hidden">{t("kind")}</th>
            <th className="max-md:hidden">{t("supplier")}</th>
            <th className="figure">{t("price")}</th>
            <th className="figure max-lg:hidden">{t("moq")}</th>
            <th className="max-md:hidden">{t("validUntil")}</th>
            <th className="max-lg:hidden">{t("priced")}</th>
          </tr>
        </thead>
        <tbody>
          {entries.map(({ material_id, article, supplier, offer, expired, priced_on }) => (
            <tr key={material_id} className="relative hover:bg-sunken">
              <td className="max-w-0 max-md:w-full">
                <button
                  type="button"
                  className="text-left font-medium wrap-anywhere after:absolute after:inset-0"
                  onClick={() => onOpen(material_id)}
                >
                  {article.name}
                </button>
                <p className="truncate text-xs text-muted">{details(article)}</p>
                <p className="truncate text-xs text-muted md:hidden">{supplier}</p>
              </td>
              <td className="text-muted max-lg:hidden">{word("material", article.kind)}</td>
              <td className="max-w-48 truncate max-md:hidden">{supplier}</td>
              <td className="figure">
                <Price offer={offer} />
                <div className="md:hidden">{expired && <Validity offer={offer} expired />}</div>
              </td>
              <td className="figure max-lg:hidden">
                <Minimum offer={offer} />
              </td>
              <td className="max-md:hidden">
                <Validity offer={offer} expired={expired} />
              </td>
              <td className="whitespace-nowrap text-muted max-lg:hidden">{format.date(priced_on)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <div className="flex items-center gap-2">
        <p role="status" className="mr-auto text-muted">
          {t("range", { first: offset + 1, last: offset + entries.length, total })}
        </p>
        {total > page_size && (
          <>
            <Button disabled={offset === 0} onClick={() => onOffset(offset - page_size)}>
              {t("previous")}
            </Button>
            <Button disabled={offset + page_size >= total} onClick={() => onOffset(offset + page_size)}>
              {t("next")}
            </Button>
          </>
        )}
      </div>
    </>
  );
}
