import type { Words } from "@/lib/words";

export const words = {
  title: { en: "Requests for quotation", vi: "Yêu cầu báo giá", th: "คำขอราคา" },
  request: { en: "Request", vi: "Yêu cầu", th: "คำขอ" },
  client: { en: "Client", vi: "Khách hàng", th: "ลูกค้า" },
  stage: { en: "Stage", vi: "Bước", th: "ขั้นตอน" },
  quoteBy: { en: "Quote by", vi: "Hạn báo giá", th: "เสนอราคาภายใน" },
  quotation: { en: "Quotation", vi: "Báo giá", th: "ใบเสนอราคา" },
  confirmed: { en: "Confirmed", vi: "Ngày xác nhận", th: "ยืนยันเมื่อ" },
  older: { en: "Show older RFQs", vi: "Xem RFQ cũ hơn", th: "แสดง RFQ ที่เก่ากว่า" },
  none: { en: "No RFQs yet", vi: "Chưa có RFQ nào", th: "ยังไม่มี RFQ" },
  noneHint: {
    en: "A buyer's mail becomes an RFQ when you confirm its card in the Inbox.",
    vi: "Email của khách trở thành RFQ khi bạn xác nhận thẻ của nó trong Hộp thư.",
    th: "อีเมลของผู้ซื้อจะกลายเป็น RFQ เมื่อคุณยืนยันการ์ดในกล่องงาน",
  },
  addMail: { en: "Add a mail or tech pack", vi: "Thêm email hoặc tài liệu kỹ thuật", th: "เพิ่มอีเมลหรือเทคแพ็ก" },
  find: { en: "Client, style or number", vi: "Khách, mã hàng hoặc số", th: "ลูกค้า สไตล์ หรือเลขที่" },
  allStages: { en: "All stages", vi: "Mọi bước", th: "ทุกขั้นตอน" },
  export: { en: "Export", vi: "Xuất bảng tính", th: "ส่งออก" },
  layout: { en: "Layout", vi: "Cách xem", th: "มุมมอง" },
  table: { en: "Table", vi: "Danh sách", th: "ตาราง" },
  board: { en: "Board", vi: "Bảng cột", th: "บอร์ด" },
  closed: { en: "Closed", vi: "Đã đóng", th: "ปิดแล้ว" },
  more: { en: "{count} more", vi: "Thêm {count}", th: "อีก {count}" },
  shown: { en: "{shown} of {total}", vi: "{shown} trên {total}", th: "{shown} จาก {total}" },
  noneFit: { en: "No RFQ fits", vi: "Không có RFQ phù hợp", th: "ไม่มี RFQ ที่ตรงกัน" },
  noneFitHint: {
    en: "Try fewer words, or all stages.",
    vi: "Hãy thử ít từ hơn, hoặc chọn mọi bước.",
    th: "ลองใช้คำให้น้อยลง หรือเลือกทุกขั้นตอน",
  },
} satisfies Words;
