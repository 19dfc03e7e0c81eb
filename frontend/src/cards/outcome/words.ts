import type { Words } from "@/lib/words";

export const words = {
  outcome: { en: "Outcome", vi: "Kết quả", th: "ผล" },
  open: { en: "Still open", vi: "Chưa có kết quả", th: "ยังไม่ทราบผล" },
  won: { en: "Won", vi: "Trúng", th: "ได้งาน" },
  lost: { en: "Lost", vi: "Trượt", th: "เสียงาน" },
  dropped: { en: "Dropped by the buyer", vi: "Khách hủy", th: "ลูกค้ายกเลิก" },
  wonAt: { en: "Won at", vi: "Trúng ở mức", th: "ได้งานที่" },
  offer: {
    en: "Revision {revision} · {quantity} pcs · {price}",
    vi: "Bản {revision} · {quantity} chiếc · {price}",
    th: "ฉบับที่ {revision} · {quantity} ตัว · {price}",
  },
  reason: { en: "Reason", vi: "Lý do", th: "เหตุผล" },
  price: { en: "Price", vi: "Giá", th: "ราคา" },
  leadTime: { en: "Lead time", vi: "Thời gian giao hàng", th: "ระยะเวลาผลิต" },
  minimum: { en: "Minimum quantity", vi: "Số lượng tối thiểu", th: "จำนวนขั้นต่ำ" },
  noAnswer: { en: "No answer", vi: "Không hồi âm", th: "ไม่มีคำตอบ" },
} satisfies Words;
