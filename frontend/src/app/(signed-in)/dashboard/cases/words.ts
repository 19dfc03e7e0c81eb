import type { Words } from "@/lib/words";

export const words = {
  purpose: {
    en: "What people corrected can become a test that later versions of Brain are scored on. Cases stay on this factory's server.",
    vi: "Những gì mọi người đã sửa có thể thành bài kiểm thử để chấm các phiên bản Brain sau này. Các ca chỉ nằm trên máy chủ của nhà máy.",
    th: "สิ่งที่มีคนแก้ไขสามารถเป็นแบบทดสอบสำหรับ Brain รุ่นถัดไป กรณีทดสอบเก็บไว้บนเซิร์ฟเวอร์ของโรงงานเท่านั้น",
  },
  waiting: { en: "Waiting for you", vi: "Đang chờ bạn", th: "รอคุณตัดสิน" },
  noneWaiting: {
    en: "None. One appears when a corrected mail, BOM or analysis is decided.",
    vi: "Chưa có. Ca mới xuất hiện khi một thư, BOM hoặc phân tích đã sửa được quyết định.",
    th: "ยังไม่มี กรณีใหม่จะปรากฏเมื่ออีเมล BOM หรือผลวิเคราะห์ที่แก้ไขได้รับการตัดสิน",
  },
  accepted: { en: "Accepted", vi: "Đã chấp nhận", th: "ยอมรับแล้ว" },
  noneAccepted: { en: "None yet.", vi: "Chưa có.", th: "ยังไม่มี" },
  acceptedBy: { en: "Accepted by {name}", vi: "{name} đã chấp nhận", th: "ยอมรับโดย {name}" },
  accept: { en: "Accept", vi: "Chấp nhận", th: "ยอมรับ" },
  reject: { en: "Reject", vi: "Từ chối", th: "ปฏิเสธ" },
  remove: { en: "Remove", vi: "Gỡ bỏ", th: "นำออก" },
  propose: {
    en: "Have a model propose hard cases",
    vi: "Nhờ mô hình đề xuất ca khó",
    th: "ให้โมเดลเสนอกรณียาก",
  },
  proposeHint: {
    en: "This needs a model and its API key.",
    vi: "Cần có mô hình và khóa API.",
    th: "ต้องมีโมเดลและคีย์ API",
  },
  routing: { en: "Chat messages", vi: "Tin nhắn", th: "ข้อความแชท" },
  mail: { en: "Reading mail", vi: "Đọc thư", th: "การอ่านอีเมล" },
  bom: { en: "BOM", vi: "BOM", th: "BOM" },
  replies: { en: "Answering mail", vi: "Trả lời thư", th: "การตอบอีเมล" },
} satisfies Words;
