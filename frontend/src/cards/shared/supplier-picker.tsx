import { SearchPicker } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useWords, type Words } from "@/lib/words";

const words = {
  title: { en: "Choose a supplier", vi: "Chọn nhà cung cấp", th: "เลือกซัพพลายเออร์" },
  add: { en: "New supplier: {name}", vi: "Nhà cung cấp mới: {name}", th: "ซัพพลายเออร์ใหม่: {name}" },
  hint: {
    en: "Type a name to search, or to name a new supplier.",
    vi: "Nhập tên để tìm, hoặc để thêm nhà cung cấp mới.",
    th: "พิมพ์ชื่อเพื่อค้นหา หรือเพื่อเพิ่มซัพพลายเออร์ใหม่",
  },
} satisfies Words;

async function search(q: string) {
  const names = await unwrap(api.GET("/supplier-names", { params: { query: { q } } }));
  const isNew = q && !names.some((name) => name.toLowerCase() === q.toLowerCase());
  return [...names.map((name) => ({ name, isNew: false })), ...(isNew ? [{ name: q, isNew: true }] : [])];
}

export function SupplierPicker({
  onPick,
  onClose,
}: {
  onPick: (name: string) => unknown;
  onClose: () => void;
}) {
  const t = useWords(words);
  return (
    <SearchPicker
      title={t("title")}
      search={search}
      renderItem={({ name, isNew }) => (isNew ? t("add", { name }) : name)}
      onPick={({ name }) => onPick(name)}
      onClose={onClose}
      footer={<p className="text-xs text-muted">{t("hint")}</p>}
    />
  );
}
