import type { Words } from "@/lib/words";

export const words = {
  from: { en: "From", vi: "Từ", th: "จาก" },
  to: { en: "To", vi: "Đến", th: "ถึง" },
  cc: { en: "Cc", vi: "Cc", th: "สำเนา" },
  subject: { en: "Subject", vi: "Tiêu đề", th: "หัวเรื่อง" },
  signAsMe: { en: "Sign as me", vi: "Ký tên tôi", th: "ลงชื่อเป็นฉัน" },
  addTo: { en: "Add an address to To", vi: "Thêm người nhận", th: "เพิ่มผู้รับ" },
  addCc: { en: "Add an address to Cc", vi: "Thêm người nhận Cc", th: "เพิ่มผู้รับสำเนา" },
  addAddress: { en: "Add an address", vi: "Thêm địa chỉ", th: "เพิ่มที่อยู่อีเมล" },
  notAnAddress: {
    en: "“{entry}” is not one mail address. Put a comma between addresses.",
    vi: "“{entry}” không phải là một địa chỉ thư. Hãy ngăn cách các địa chỉ bằng dấu phẩy.",
    th: "“{entry}” ไม่ใช่ที่อยู่อีเมลเดียวที่ถูกต้อง หากมีหลายที่อยู่ให้คั่นด้วยจุลภาค",
  },
  remove: { en: "Remove {what}", vi: "Bỏ {what}", th: "ลบ {what}" },
  confirm: { en: "Confirm", vi: "Xác nhận", th: "ยืนยัน" },
  confirmOf: { en: "Confirm {what}", vi: "Xác nhận {what}", th: "ยืนยัน {what}" },
  confirmedBy: { en: "Confirmed by {name}", vi: "{name} đã xác nhận", th: "ยืนยันโดย {name}" },
  noMailbox: {
    en: "Brain will not send this. Approving gives you an .eml file to send from your own mail program.",
    vi: "Brain sẽ không gửi thư này. Sau khi duyệt, bạn nhận một tệp .eml để tự gửi bằng chương trình thư của mình.",
    th: "Brain จะไม่ส่งอีเมลนี้ เมื่ออนุมัติแล้วคุณจะได้ไฟล์ .eml ไปส่งจากโปรแกรมอีเมลของคุณเอง",
  },
  mailbox: { en: "Send from", vi: "Gửi từ", th: "ส่งจาก" },
  byHand: { en: "I will send it myself", vi: "Tôi sẽ tự gửi", th: "ฉันจะส่งเอง" },
} satisfies Words;
