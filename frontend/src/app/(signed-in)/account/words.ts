import type { Words } from "@/lib/words";

export const words = {
  title: { en: "Your account", vi: "Tài khoản của bạn", th: "บัญชีของคุณ" },
  display: { en: "Display", vi: "Hiển thị", th: "การแสดงผล" },
  language: { en: "Language, numbers and dates", vi: "Ngôn ngữ, số và ngày", th: "ภาษา ตัวเลข และวันที่" },
  theme: { en: "Colours", vi: "Giao diện", th: "โทนสี" },
  system: { en: "As on this device", vi: "Theo thiết bị", th: "ตามอุปกรณ์" },
  light: { en: "Light", vi: "Sáng", th: "สว่าง" },
  dark: { en: "Dark", vi: "Tối", th: "มืด" },
  notices: { en: "Notices", vi: "Thông báo", th: "การแจ้งเตือน" },
  mailMe: {
    en: "Mail me when a card waits for me",
    vi: "Gửi email cho tôi khi có thẻ đang chờ",
    th: "ส่งอีเมลแจ้งเมื่อมีการ์ดรอฉัน",
  },
  mailMeHint: {
    en: "Once for each card that has waited five minutes. The mail names the client and the stage, and never a figure.",
    vi: "Một lần cho mỗi thẻ đã chờ năm phút. Thư chỉ nêu khách hàng và bước, không có số liệu.",
    th: "แจ้งครั้งเดียวต่อการ์ดที่รอเกินห้านาที อีเมลระบุเพียงลูกค้าและขั้นตอน ไม่มีตัวเลข",
  },
  noMailbox: {
    en: "Nothing can be sent until an admin connects a mailbox.",
    vi: "Chưa gửi được cho đến khi quản trị viên kết nối một hộp thư.",
    th: "ยังส่งไม่ได้จนกว่าผู้ดูแลระบบจะเชื่อมต่อกล่องอีเมล",
  },
  signingIn: { en: "Signing in", vi: "Đăng nhập", th: "การเข้าสู่ระบบ" },
  current: { en: "Present password", vi: "Mật khẩu hiện tại", th: "รหัสผ่านปัจจุบัน" },
  new: { en: "New password", vi: "Mật khẩu mới", th: "รหัสผ่านใหม่" },
  newHint: { en: "At least 10 characters.", vi: "Ít nhất 10 ký tự.", th: "อย่างน้อย 10 ตัวอักษร" },
  change: { en: "Change the password", vi: "Đổi mật khẩu", th: "เปลี่ยนรหัสผ่าน" },
  changed: {
    en: "Your password is changed, and your other devices are signed out.",
    vi: "Đã đổi mật khẩu và đăng xuất các thiết bị khác.",
    th: "เปลี่ยนรหัสผ่านแล้ว และออกจากระบบในอุปกรณ์อื่นแล้ว",
  },
  signOutElsewhere: {
    en: "Sign out my other devices",
    vi: "Đăng xuất các thiết bị khác",
    th: "ออกจากระบบในอุปกรณ์อื่น",
  },
  signedOutElsewhere: {
    en: "Your other devices are signed out.",
    vi: "Đã đăng xuất các thiết bị khác.",
    th: "ออกจากระบบในอุปกรณ์อื่นแล้ว",
  },
} satisfies Words;
