import type { Words } from "@/lib/words";

export const words = {
  title: { en: "Tasks", vi: "Công việc", th: "งาน" },
  mine: { en: "Mine", vi: "Của tôi", th: "ของฉัน" },
  everyone: { en: "Everyone's", vi: "Của mọi người", th: "ของทุกคน" },
  done: { en: "Done", vi: "Đã xong", th: "เสร็จแล้ว" },
  none: { en: "No tasks here", vi: "Không có công việc nào", th: "ไม่มีงาน" },
  noneHint: {
    en: "Choose Answer or Make tasks above any mail, and what it asks for is listed here.",
    vi: "Chọn Trả lời hoặc Tạo công việc phía trên một thư, các yêu cầu trong thư sẽ hiện ở đây.",
    th: "เลือก ตอบ หรือ สร้างงาน เหนืออีเมลใดก็ได้ แล้วสิ่งที่ขอมาจะแสดงที่นี่",
  },
  task: { en: "Task", vi: "Công việc", th: "งาน" },
  isDone: { en: "Done: {title}", vi: "Đã xong: {title}", th: "เสร็จแล้ว: {title}" },
  doneBy: {
    en: "Done by {name}, {date}",
    vi: "{name} hoàn thành ngày {date}",
    th: "เสร็จโดย {name} เมื่อ {date}",
  },
  overdue: { en: "Overdue", vi: "Quá hạn", th: "เลยกำหนด" },
  owner: { en: "Owner", vi: "Người phụ trách", th: "ผู้รับผิดชอบ" },
  nobody: { en: "Nobody", vi: "Chưa giao", th: "ยังไม่มอบหมาย" },
  due: { en: "Due", vi: "Hạn", th: "กำหนดส่ง" },
  mail: { en: "The task's mail", vi: "Thư của công việc", th: "อีเมลของงานนี้" },
  guessed: { en: "A guess", vi: "Ngày ước đoán", th: "วันที่คาดเดา" },
} satisfies Words;
