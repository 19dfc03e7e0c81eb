import type { Words } from "@/lib/words";

export const words = {
  quantity: { en: "Quantity", vi: "Số lượng", th: "จำนวน" },
  alternative: { en: "Quantity {number}", vi: "Số lượng {number}", th: "จำนวนที่ {number}" },
  another: { en: "another", vi: "mức khác", th: "จำนวนอื่น" },
  or: { en: "or", vi: "hoặc", th: "หรือ" },
  pieces: { en: "pcs", vi: "cái", th: "ตัว" },
  atLeastOne: { en: "Type 1 or more.", vi: "Hãy nhập từ 1 trở lên.", th: "พิมพ์ตั้งแต่ 1 ขึ้นไป" },
  removeTier: { en: "Remove {quantity} pcs", vi: "Bỏ mức {quantity} cái", th: "ลบจำนวน {quantity} ตัว" },
  alternatives: {
    en: "Each quantity is priced by itself. Larger ones keep the same colour split.",
    vi: "Mỗi mức số lượng được báo giá riêng. Mức lớn hơn giữ nguyên tỷ lệ màu.",
    th: "แต่ละจำนวนคิดราคาแยกกัน จำนวนที่มากกว่าใช้สัดส่วนสีเดิม",
  },
  colourways: { en: "Colourways", vi: "Các màu", th: "รายการสี" },
  colour: { en: "Colour", vi: "Màu", th: "สี" },
  outOf: { en: "Out of {quantity}", vi: "Trong {quantity}", th: "จาก {quantity}" },
  nameOf: { en: "Name of {colour}", vi: "Tên màu {colour}", th: "ชื่อสี {colour}" },
  quantityOf: { en: "Quantity of {colour}", vi: "Số lượng màu {colour}", th: "จำนวนของสี {colour}" },
  howMany: { en: "how many?", vi: "bao nhiêu?", th: "เท่าไร" },
  removeColour: { en: "Remove {colour}", vi: "Bỏ màu {colour}", th: "ลบสี {colour}" },
  addColour: { en: "Add a colour", vi: "Thêm màu", th: "เพิ่มสี" },
  total: { en: "Total", vi: "Tổng", th: "รวม" },
  splitEvenly: { en: "Split evenly", vi: "Chia đều", th: "แบ่งเท่ากัน" },
  takeTotal: {
    en: "Make the quantity {quantity}",
    vi: "Đổi số lượng thành {quantity}",
    th: "เปลี่ยนจำนวนเป็น {quantity}",
  },
} satisfies Words;
