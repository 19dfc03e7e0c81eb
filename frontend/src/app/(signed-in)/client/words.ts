import type { Words } from "@/lib/words";

export const words = {
  edit: { en: "Change the details", vi: "Sửa thông tin", th: "แก้ไขข้อมูล" },
  unconfirmed: { en: "Not yet confirmed by a manager", vi: "Quản lý chưa xác nhận", th: "ผู้จัดการยังไม่ยืนยัน" },
  address: { en: "Address", vi: "Địa chỉ", th: "ที่อยู่" },
  contacts: { en: "Confirmed contacts", vi: "Người liên hệ đã xác nhận", th: "ผู้ติดต่อที่ยืนยันแล้ว" },
  domains: { en: "Mail domains", vi: "Tên miền email", th: "โดเมนอีเมล" },
  sale: { en: "Sales", vi: "Hình thức bán", th: "การขาย" },
  domestic: { en: "Domestic, with VAT", vi: "Trong nước, có VAT", th: "ในประเทศ มี VAT" },
  export: { en: "Export", vi: "Xuất khẩu", th: "ส่งออก" },
  won: { en: "Styles won", vi: "Mã hàng đã trúng", th: "สไตล์ที่ได้งาน" },
  wonOf: {
    en: "{won} of {decided} ({share})",
    vi: "{won} trên {decided} ({share})",
    th: "{won} จาก {decided} ({share})",
  },
  requests: { en: "Requests", vi: "Các yêu cầu", th: "คำขอ" },
  styles: { en: "Styles", vi: "Mã hàng", th: "สไตล์" },
  asked: {
    en: "Asked for on {date}|Asked for {count} times, last on {date}",
    vi: "Hỏi giá {count} lần, gần nhất {date}",
    th: "ขอราคา {count} ครั้ง ล่าสุด {date}",
  },
} satisfies Words;
