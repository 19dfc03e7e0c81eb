import type { Words } from "@/lib/words";

export const words = {
  add: { en: "Add a supplier", vi: "Thêm nhà cung cấp", th: "เพิ่มซัพพลายเออร์" },
  hint: {
    en: "Mail from a supplier's domain is read for prices.",
    vi: "Thư từ tên miền của nhà cung cấp sẽ được đọc để lấy giá.",
    th: "อีเมลจากโดเมนของซัพพลายเออร์จะถูกอ่านหาราคา",
  },
  empty: {
    en: "No suppliers yet. Import a price list, or add a supplier here.",
    vi: "Chưa có nhà cung cấp. Hãy nhập một bảng giá hoặc thêm tại đây.",
    th: "ยังไม่มีซัพพลายเออร์ นำเข้ารายการราคาหรือเพิ่มที่นี่",
  },
  email: { en: "Address for price requests", vi: "Địa chỉ nhận yêu cầu báo giá", th: "อีเมลสำหรับขอราคา" },
  language: { en: "Language", vi: "Ngôn ngữ", th: "ภาษา" },
} satisfies Words;
