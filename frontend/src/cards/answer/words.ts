import type { Words } from "@/lib/words";

export const words = {
  theMail: { en: "Their mail", vi: "Thư của họ", th: "อีเมลของผู้ส่ง" },
  inShort: { en: "In short", vi: "Tóm tắt", th: "สรุป" },
  about: { en: "About", vi: "Nội dung", th: "เรื่อง" },
  urgency: { en: "Urgency", vi: "Mức khẩn", th: "ความเร่งด่วน" },
  theyAsk: { en: "They ask", vi: "Họ yêu cầu", th: "สิ่งที่ขอมา" },
  asksNothing: {
    en: "Brain found nothing that this mail asks for.",
    vi: "Brain không thấy thư này yêu cầu điều gì.",
    th: "Brain ไม่พบว่าอีเมลนี้ขออะไร",
  },
  tasksMade: {
    en: "{count} task made|{count} tasks made",
    vi: "Đã tạo {count} công việc",
    th: "สร้างแล้ว {count} งาน",
  },
  due: { en: "Due {date}", vi: "Hạn {date}", th: "กำหนด {date}" },
  willFollow: {
    en: "Your answer. If empty, the reply says that one will follow.",
    vi: "Câu trả lời của bạn. Nếu để trống, thư sẽ hẹn trả lời sau.",
    th: "คำตอบของคุณ หากเว้นว่าง อีเมลจะแจ้งว่าจะตอบภายหลัง",
  },
  byModel: { en: "Worded by a model", vi: "Do mô hình soạn", th: "เรียบเรียงโดยโมเดล" },
  confirm: { en: "Confirm", vi: "Xác nhận", th: "ยืนยัน" },
  putBack: { en: "Put back", vi: "Đưa lại vào", th: "นำกลับมา" },
  iMeanIt: { en: "I mean it", vi: "Đúng ý tôi", th: "ตั้งใจเขียนเช่นนี้" },
  review: {
    en: "The reviewer's score: {score} of 100",
    vi: "Điểm rà soát: {score}/100",
    th: "คะแนนจากผู้ตรวจ: {score} จาก 100",
  },
  rounds: {
    en: "Of the first draft, before any edit|Of draft {count}, before any edit",
    vi: "Của bản nháp thứ {count}, trước khi sửa",
    th: "ของร่างที่ {count} ก่อนการแก้ไข",
  },
  allPassed: {
    en: "Each point is addressed, and nothing is unsupported.",
    vi: "Mọi ý đều được trả lời và không có gì thiếu căn cứ.",
    th: "ตอบครบทุกประเด็น และไม่มีข้อความที่ขาดหลักฐาน",
  },
} satisfies Words;
