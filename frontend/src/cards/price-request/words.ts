import type { Words } from "@/lib/words";

export const words = {
  needs: { en: "Prices to ask for", vi: "Giá cần hỏi", th: "ราคาที่ต้องขอ" },
  discreet: {
    en: "Words that could name the buyer are left out. Add any that the supplier needs.",
    vi: "Những chữ có thể làm lộ khách hàng đã được bỏ. Hãy thêm điều nhà cung cấp cần biết.",
    th: "ตัดคำที่อาจเปิดเผยลูกค้าออกแล้ว เพิ่มข้อมูลที่ซัพพลายเออร์ต้องทราบได้",
  },
  material: { en: "In the BOM", vi: "Trong BOM", th: "ใน BOM" },
  told: { en: "The supplier is told", vi: "Nội dung gửi nhà cung cấp", th: "ข้อความถึงซัพพลายเออร์" },
  toldOf: { en: "Specification of {name}", vi: "Quy cách của {name}", th: "สเปกของ {name}" },
  about: { en: "About", vi: "Khoảng", th: "ประมาณ" },
  ask: { en: "Ask", vi: "Hỏi", th: "ขอจาก" },
  askFor: { en: "Ask for {name}", vi: "Hỏi giá {name}", th: "ขอราคา {name}" },
  expired: { en: "Expired", vi: "Hết hạn", th: "หมดอายุ" },
  addSupplier: {
    en: "Add a supplier for {name}",
    vi: "Thêm nhà cung cấp cho {name}",
    th: "เพิ่มซัพพลายเออร์สำหรับ {name}",
  },
  remove: { en: "Do not ask {name}", vi: "Không hỏi {name}", th: "ไม่ขอจาก {name}" },
  askRest: {
    en: "One supplier for the rest",
    vi: "Một nhà cung cấp cho các dòng còn lại",
    th: "ซัพพลายเออร์เดียวสำหรับที่เหลือ",
  },
  mailTo: { en: "Mail to {name}", vi: "Thư gửi {name}", th: "อีเมลถึง {name}" },
  leavesAtOnce: {
    en: "Approval sends it at once.",
    vi: "Thư sẽ được gửi ngay khi duyệt.",
    th: "จะส่งทันทีเมื่ออนุมัติ",
  },
  supplier: { en: "Supplier", vi: "Nhà cung cấp", th: "ซัพพลายเออร์" },
} satisfies Words;
