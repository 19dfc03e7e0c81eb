import type { Words } from "@/lib/words";

export const words = {
  letterhead: { en: "Letterhead", vi: "Tiêu đề thư", th: "หัวกระดาษ" },
  logo: { en: "Your logo", vi: "Logo của bạn", th: "โลโก้ของคุณ" },
  addLogo: { en: "Add your logo", vi: "Thêm logo", th: "เพิ่มโลโก้" },
  removeLogo: { en: "Remove the logo", vi: "Bỏ logo", th: "ลบโลโก้" },
  details: { en: "Under your address", vi: "Bên dưới địa chỉ", th: "ใต้ที่อยู่" },
  detailsHint: {
    en: "A telephone, website or tax number.",
    vi: "Số điện thoại, trang web hoặc mã số thuế.",
    th: "โทรศัพท์ เว็บไซต์ หรือเลขประจำตัวผู้เสียภาษี",
  },
  colour: { en: "Colour", vi: "Màu", th: "สี" },
  terms: { en: "Usual terms", vi: "Điều kiện thông thường", th: "เงื่อนไขปกติ" },
  termsHint: {
    en: "For new quotations. The buyer's request and their last quotation come first.",
    vi: "Dùng cho báo giá mới. Yêu cầu của khách và báo giá gần nhất được ưu tiên.",
    th: "ใช้กับใบเสนอราคาใหม่ คำขอของผู้ซื้อและใบเสนอราคาล่าสุดมาก่อน",
  },
  language: { en: "Language of the PDF", vi: "Ngôn ngữ của PDF", th: "ภาษาของ PDF" },
  buyers: { en: "That of the buyer's mail", vi: "Theo thư của khách", th: "ตามอีเมลของผู้ซื้อ" },
  deposit: { en: "Deposit", vi: "Đặt cọc", th: "เงินมัดจำ" },
  validFor: { en: "Valid for", vi: "Hiệu lực", th: "ยืนราคา" },
  days: { en: "days", vi: "ngày", th: "วัน" },
  payment: {
    en: "Payment in your own words",
    vi: "Điều khoản thanh toán riêng",
    th: "เงื่อนไขการชำระเงินในแบบของคุณ",
  },
  paymentHint: {
    en: "Optional. It replaces the sentence about the deposit.",
    vi: "Không bắt buộc. Câu này thay cho câu về đặt cọc.",
    th: "ไม่บังคับ ใช้แทนประโยคเรื่องเงินมัดจำ",
  },
  conditions: {
    en: "General conditions ({language})",
    vi: "Điều kiện chung ({language})",
    th: "เงื่อนไขทั่วไป ({language})",
  },
  conditionsHint: {
    en: "Printed on every quotation, such as a quantity tolerance or your bank. Switch the preview's language to write another.",
    vi: "In trên mọi báo giá, ví dụ dung sai số lượng hoặc ngân hàng. Đổi ngôn ngữ xem trước để viết bản khác.",
    th: "พิมพ์ในทุกใบเสนอราคา เช่น ค่าเผื่อจำนวนหรือบัญชีธนาคาร เปลี่ยนภาษาของตัวอย่างเพื่อเขียนภาษาอื่น",
  },
  preview: { en: "Preview", vi: "Xem trước", th: "ตัวอย่าง" },
  previewIn: { en: "Language of the preview", vi: "Ngôn ngữ xem trước", th: "ภาษาของตัวอย่าง" },
  specimen: { en: "A specimen quotation", vi: "Báo giá mẫu", th: "ใบเสนอราคาตัวอย่าง" },
} satisfies Words;
