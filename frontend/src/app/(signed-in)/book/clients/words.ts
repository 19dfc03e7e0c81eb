import type { Words } from "@/lib/words";

export const words = {
  add: { en: "Add a client", vi: "Thêm khách hàng", th: "เพิ่มลูกค้า" },
  hint: {
    en: "Brain knows a client's mail by its contacts and domains.",
    vi: "Brain nhận ra thư của khách hàng qua người liên hệ và tên miền.",
    th: "Brain รู้จักอีเมลของลูกค้าจากผู้ติดต่อและโดเมน",
  },
  empty: {
    en: "No clients yet. Add one, or import your list below.",
    vi: "Chưa có khách hàng. Hãy thêm hoặc nhập danh sách ở bên dưới.",
    th: "ยังไม่มีลูกค้า เพิ่มลูกค้าหรือนำเข้ารายชื่อด้านล่าง",
  },
  aliases: { en: "Other names", vi: "Tên khác", th: "ชื่ออื่น" },
  address: { en: "Address", vi: "Địa chỉ", th: "ที่อยู่" },
  domestic: { en: "Domestic", vi: "Trong nước", th: "ในประเทศ" },
  domesticHint: {
    en: "A sale to this client bears VAT.",
    vi: "Bán cho khách hàng này phải chịu VAT.",
    th: "การขายให้ลูกค้ารายนี้มี VAT",
  },
  contacts: { en: "Contacts", vi: "Người liên hệ", th: "ผู้ติดต่อ" },
  contactsHint: {
    en: "One on each line, as Anna Berg <anna@example.com> or the address alone",
    vi: "Mỗi dòng một người, dạng Anna Berg <anna@example.com> hoặc chỉ địa chỉ",
    th: "บรรทัดละคน เช่น Anna Berg <anna@example.com> หรือใส่เฉพาะอีเมล",
  },
  confirmedBy: { en: "Confirmed by", vi: "Người xác nhận", th: "ผู้ยืนยัน" },
  import: { en: "Import clients", vi: "Nhập khách hàng", th: "นำเข้าลูกค้า" },
  importHint: {
    en: "A spreadsheet with a row for each client or contact. It adds to known clients and replaces nothing.",
    vi: "Bảng tính có một dòng cho mỗi khách hàng hoặc người liên hệ. Chỉ bổ sung cho khách hàng đã có, không thay thế gì.",
    th: "สเปรดชีตที่มีหนึ่งแถวต่อลูกค้าหรือผู้ติดต่อ ระบบจะเพิ่มข้อมูลให้ลูกค้าเดิมโดยไม่แทนที่ของเดิม",
  },
} satisfies Words;
