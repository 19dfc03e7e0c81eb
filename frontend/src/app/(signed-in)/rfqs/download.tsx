import { FileSpreadsheet } from "lucide-react";

import { Button } from "@/kit";
import { api, unwrap } from "@/lib/api/client";

import type { Sought } from "./table";

/** Fetched and not linked to, since a long list takes a while, and one that is too long is refused in words. */
export function Download({ sought, label }: { sought: Sought; label: string }) {
  async function download() {
    const workbook = await unwrap(api.GET("/pipeline.xlsx", { params: { query: sought }, parseAs: "blob" }));
    const link = document.createElement("a");
    link.href = URL.createObjectURL(workbook);
    link.download = "RFQs.xlsx";
    link.click();
    URL.revokeObjectURL(link.href);
  }

  return (
    <Button icon={FileSpreadsheet} onClick={download}>
      {label}
    </Button>
  );
}
