import type { Words } from "@/lib/words";

export const words = {
  title: { en: "Cases that a model invented", vi: "Các ca do mô hình nghĩ ra", th: "กรณีที่โมเดลแต่งขึ้น" },
  hint: {
    en: "Tick each one whose right answer you agree with.",
    vi: "Đánh dấu những ca mà bạn đồng ý với đáp án.",
    th: "เลือกกรณีที่คุณเห็นด้วยกับคำตอบ",
  },
  keep: { en: "Keep case {number}", vi: "Giữ ca {number}", th: "เก็บกรณีที่ {number}" },
  expected: { en: "Right answer", vi: "Đáp án đúng", th: "คำตอบที่ถูกต้อง" },
  refuse: { en: "Nothing that Brain does", vi: "Không phải việc Brain làm", th: "ไม่ใช่งานที่ Brain ทำ" },
} satisfies Words;
