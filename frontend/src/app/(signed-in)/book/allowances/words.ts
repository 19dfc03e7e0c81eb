import type { Words } from "@/lib/words";

export const words = {
  defects: { en: "Defects", vi: "Hàng lỗi", th: "ของเสีย" },
  defectsHint: {
    en: "A share of the materials, added to every cost.",
    vi: "Tỷ lệ trên vật tư, cộng vào mọi giá thành.",
    th: "สัดส่วนของค่าวัสดุ ที่บวกในทุกต้นทุน",
  },
  defect: { en: "Defect allowance", vi: "Dự phòng hàng lỗi", th: "ค่าเผื่อของเสีย" },
  waste: { en: "Waste", vi: "Hao hụt", th: "ค่าเผื่อสูญเสีย" },
  wasteHint: {
    en: "Added to the net consumption.",
    vi: "Cộng vào định mức tịnh.",
    th: "บวกเพิ่มจากปริมาณใช้สุทธิ",
  },
  add: { en: "Add an allowance", vi: "Thêm mức hao hụt", th: "เพิ่มค่าเผื่อ" },
  empty: {
    en: "Costs offer the trade's typical waste until you add your own for a kind of material.",
    vi: "Giá thành gợi ý mức hao hụt thông dụng cho đến khi bạn thêm mức riêng cho từng loại vật tư.",
    th: "ต้นทุนจะเสนอค่าเผื่อทั่วไป จนกว่าคุณจะเพิ่มค่าของโรงงานสำหรับวัสดุแต่ละชนิด",
  },
  kind: { en: "Kind of material", vi: "Loại vật tư", th: "ชนิดวัสดุ" },
} satisfies Words;
