import type { Words } from "@/lib/words";

export const words = {
  style: { en: "Style", vi: "Mã hàng", th: "สไตล์" },
  askings: { en: "Each time it was asked for", vi: "Các lần khách hỏi giá", th: "การขอราคาแต่ละครั้ง" },
  stage: { en: "Stage", vi: "Bước", th: "ขั้นตอน" },
  prices: { en: "Quoted prices", vi: "Giá đã báo", th: "ราคาที่เสนอ" },
  at: { en: "at {quantity}", vi: "cho {quantity}", th: "ที่ {quantity} ตัว" },
  quote: {
    en: "{number}, revision {revision} · {delivery}",
    vi: "{number}, bản {revision} · {delivery}",
    th: "{number} ฉบับที่ {revision} · {delivery}",
  },
  fromRfq: {
    en: "As approved for RFQ {number}",
    vi: "Đã duyệt cho RFQ {number}",
    th: "ตามที่อนุมัติใน RFQ {number}",
  },
} satisfies Words;
