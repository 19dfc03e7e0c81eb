import { FileSpreadsheet } from "lucide-react";

import { buttonClass } from "@/kit";
import { API_ROOT } from "@/lib/api/client";

export function Workbook({ path, label }: { path: string; label: string }) {
  return (
    <a href={API_ROOT + path} download className={buttonClass({ small: true })}>
      <FileSpreadsheet />
      {label}
    </a>
  );
}
