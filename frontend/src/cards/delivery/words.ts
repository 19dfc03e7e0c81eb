import type { Words } from "@/lib/words";

export const words = {
  from: { en: "From", vi: "Từ", th: "จาก" },
  to: { en: "To", vi: "Đến", th: "ถึง" },
  approvedBy: { en: "Approved by", vi: "Người duyệt", th: "อนุมัติโดย" },
  download: { en: "Download the mail (.eml)", vi: "Tải thư (.eml)", th: "ดาวน์โหลดอีเมล (.eml)" },
  againTitle: { en: "Send it a second time?", vi: "Gửi lần thứ hai?", th: "ส่งเป็นครั้งที่สองหรือไม่" },
  againMeans: {
    en: "If the first one did arrive, the buyer will have it twice.",
    vi: "Nếu thư đầu đã đến, khách sẽ nhận hai lần.",
    th: "หากฉบับแรกถึงแล้ว ลูกค้าจะได้รับสองครั้ง",
  },
  again: { en: "Send again", vi: "Gửi lại", th: "ส่งอีกครั้ง" },
} satisfies Words;
