import type { Words } from "@/lib/words";

export const words = {
  add: { en: "Add a rate", vi: "Thêm tỷ giá", th: "เพิ่มอัตรา" },
  hint: {
    en: "New costs and quotations take each pair's newest rate. Give rates against {currency}.",
    vi: "Giá thành và báo giá mới dùng tỷ giá mới nhất của mỗi cặp. Hãy nhập tỷ giá so với {currency}.",
    th: "ต้นทุนและใบเสนอราคาใหม่ใช้อัตราล่าสุดของแต่ละคู่ โปรดระบุอัตราเทียบกับ {currency}",
  },
  empty: {
    en: "No exchange rates yet. Add one for each currency in which you buy or quote.",
    vi: "Chưa có tỷ giá. Hãy thêm cho mỗi loại tiền bạn dùng để mua hoặc báo giá.",
    th: "ยังไม่มีอัตราแลกเปลี่ยน เพิ่มอัตราของทุกสกุลเงินที่ใช้ซื้อหรือเสนอราคา",
  },
  one: { en: "One", vi: "Một", th: "หนึ่ง" },
  equals: { en: "Equals", vi: "Bằng", th: "เท่ากับ" },
  of: { en: "In currency", vi: "Tính bằng", th: "ในสกุลเงิน" },
  asOf: { en: "Date", vi: "Ngày", th: "วันที่" },
} satisfies Words;
