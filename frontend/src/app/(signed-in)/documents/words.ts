import type { Words } from "@/lib/words";

export const words = {
  title: { en: "Documents", vi: "Tài liệu", th: "เอกสาร" },
  askTitle: {
    en: "Ask the stored mail and documents",
    vi: "Hỏi thư và tài liệu đã lưu",
    th: "ถามจากอีเมลและเอกสารที่เก็บไว้",
  },
  question: { en: "Question", vi: "Câu hỏi", th: "คำถาม" },
  example: {
    en: "What carton size does the buyer want?",
    vi: "Khách yêu cầu cỡ thùng nào?",
    th: "ลูกค้าต้องการกล่องขนาดใด",
  },
  ask: { en: "Ask", vi: "Hỏi", th: "ถาม" },
  findPassages: { en: "Find passages", vi: "Tìm đoạn văn", th: "ค้นหาข้อความ" },
  noPassages: {
    en: "No passage is about this.",
    vi: "Không có đoạn nào nói về điều này.",
    th: "ไม่มีข้อความที่เกี่ยวกับเรื่องนี้",
  },
  score: { en: "Match {score}", vi: "Độ khớp {score}", th: "ความตรง {score}" },
  earlier: { en: "Your questions", vi: "Câu hỏi của bạn", th: "คำถามของคุณ" },
  noAnswer: { en: "No answer", vi: "Không có đáp án", th: "ไม่มีคำตอบ" },
  stored: { en: "Stored documents", vi: "Tài liệu đã lưu", th: "เอกสารที่เก็บไว้" },
  add: { en: "Add documents", vi: "Thêm tài liệu", th: "เพิ่มเอกสาร" },
  forStaff: {
    en: "Merchandisers may read what I add",
    vi: "Nhân viên đơn hàng được đọc tệp tôi thêm",
    th: "ให้เมอร์ชันไดเซอร์อ่านไฟล์ที่ฉันเพิ่มได้",
  },
  forStaffHint: {
    en: "Leave this off for anything that holds costs.",
    vi: "Đừng chọn nếu tệp có giá thành.",
    th: "อย่าเลือกหากไฟล์มีข้อมูลต้นทุน",
  },
  byName: { en: "Find by file name", vi: "Tìm theo tên tệp", th: "ค้นหาตามชื่อไฟล์" },
  none: {
    en: "Nothing yet. Mail attachments come here by themselves. Add buyers' manuals and the factory's own papers.",
    vi: "Chưa có gì. Tệp đính kèm thư sẽ tự vào đây. Hãy thêm sổ tay của khách và tài liệu của nhà máy.",
    th: "ยังไม่มีเอกสาร ไฟล์แนบอีเมลจะมาที่นี่เอง เพิ่มคู่มือของลูกค้าและเอกสารของโรงงานได้",
  },
  noSuchName: { en: "No file has that in its name.", vi: "Không có tệp nào mang tên đó.", th: "ไม่มีไฟล์ชื่อนี้" },
  older: { en: "Show older documents", vi: "Xem tài liệu cũ hơn", th: "แสดงเอกสารที่เก่ากว่า" },
  managers: { en: "Managers", vi: "Quản lý", th: "ผู้จัดการ" },
  reading: { en: "Being read", vi: "Đang đọc", th: "กำลังอ่าน" },
  delete: { en: "Delete {name}", vi: "Xóa {name}", th: "ลบ {name}" },
  deleteIt: { en: "Delete", vi: "Xóa", th: "ลบ" },
  deleteHint: {
    en: "Questions and searches will no longer find it. A mail that brought it keeps its attachment.",
    vi: "Câu hỏi và tìm kiếm sẽ không còn thấy tệp này. Thư kèm tệp vẫn giữ tệp đính kèm.",
    th: "คำถามและการค้นหาจะไม่พบไฟล์นี้อีก อีเมลที่แนบไฟล์มายังคงมีไฟล์แนบอยู่",
  },
  howToAsk: {
    en: "Ask in your own words, and name the client or style if you can. The answer shows the mail or page that it comes from.",
    vi: "Hãy hỏi theo cách của bạn, và nêu tên khách hoặc mã hàng nếu có. Câu trả lời sẽ kèm thư hoặc trang gốc.",
    th: "ถามด้วยคำพูดของคุณเอง และระบุลูกค้าหรือสไตล์หากทำได้ คำตอบจะแสดงอีเมลหรือหน้าที่เป็นแหล่งที่มา",
  },
} satisfies Words;
