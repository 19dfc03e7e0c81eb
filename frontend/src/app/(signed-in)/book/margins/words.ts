import type { Words } from "@/lib/words";

export const words = {
  rules: { en: "Margin rules", vi: "Quy tắc lợi nhuận", th: "กฎกำไร" },
  rulesHint: {
    en: "Shares of the price. A client's rule comes before a category's.",
    vi: "Tính theo tỷ lệ trên giá bán. Quy tắc của khách hàng được ưu tiên hơn của loại hàng.",
    th: "เป็นสัดส่วนของราคาขาย กฎของลูกค้ามาก่อนกฎของประเภทสินค้า",
  },
  add: { en: "Add a rule", vi: "Thêm quy tắc", th: "เพิ่มกฎ" },
  empty: {
    en: "Each quotation asks for its margin until you add a rule. Start with one for all clients.",
    vi: "Mỗi báo giá sẽ hỏi mức lợi nhuận cho đến khi có quy tắc. Hãy bắt đầu với một quy tắc cho mọi khách hàng.",
    th: "ใบเสนอราคาจะถามกำไรทุกครั้งจนกว่าจะมีกฎ เริ่มจากกฎสำหรับลูกค้าทุกราย",
  },
  client: { en: "Client", vi: "Khách hàng", th: "ลูกค้า" },
  allClients: { en: "All clients", vi: "Mọi khách hàng", th: "ลูกค้าทุกราย" },
  category: { en: "Category", vi: "Loại hàng", th: "ประเภท" },
  allCategories: { en: "All categories", vi: "Mọi loại hàng", th: "ทุกประเภท" },
  margin: { en: "Margin", vi: "Lợi nhuận", th: "กำไร" },
  commission: { en: "Commission", vi: "Hoa hồng", th: "ค่านายหน้า" },
  terms: { en: "Usual terms", vi: "Điều kiện thông thường", th: "เงื่อนไขปกติ" },
  termsHint: {
    en: "Each new quotation starts from these.",
    vi: "Mỗi báo giá mới bắt đầu từ các giá trị này.",
    th: "ใบเสนอราคาใหม่จะเริ่มจากค่าเหล่านี้",
  },
  floor: { en: "Warn of a margin under", vi: "Cảnh báo khi lợi nhuận dưới", th: "เตือนเมื่อกำไรต่ำกว่า" },
  production: {
    en: "Production, once materials are in",
    vi: "Sản xuất, sau khi đủ vật tư",
    th: "เวลาผลิตหลังวัสดุครบ",
  },
  vat: { en: "VAT on domestic sales", vi: "VAT bán trong nước", th: "VAT ขายในประเทศ" },
  place: { en: "Place for {term}", vi: "Nơi giao {term}", th: "สถานที่สำหรับ {term}" },
} satisfies Words;
