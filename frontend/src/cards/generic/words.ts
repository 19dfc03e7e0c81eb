import type { Words } from "@/lib/words";

export const words = {
  addRow: { en: "Add a row", vi: "Thêm dòng", th: "เพิ่มแถว" },
  removeRow: { en: "Remove row {row}", vi: "Xóa dòng {row}", th: "ลบแถวที่ {row}" },
  cell: { en: "{column}, row {row}", vi: "{column}, dòng {row}", th: "{column} แถวที่ {row}" },
} satisfies Words;
