import type { Words } from "@/lib/words";

export const words = {
  language: { en: "Language", vi: "Ngôn ngữ", th: "ภาษา" },
  signIn: { en: "Sign in", vi: "Đăng nhập", th: "เข้าสู่ระบบ" },
  signInIntro: {
    en: "No account yet? Ask your admin for an invitation.",
    vi: "Chưa có tài khoản? Hãy nhờ quản trị viên gửi lời mời.",
    th: "ยังไม่มีบัญชี? ขอคำเชิญจากผู้ดูแลระบบ",
  },
  email: { en: "Email address", vi: "Địa chỉ email", th: "อีเมล" },
  password: { en: "Password", vi: "Mật khẩu", th: "รหัสผ่าน" },
  yourName: { en: "Your name", vi: "Tên của bạn", th: "ชื่อของคุณ" },
  setUp: { en: "Set up Brain", vi: "Thiết lập Brain", th: "ตั้งค่า Brain" },
  setUpIntro: {
    en: "You will be the first admin, and can then invite your colleagues.",
    vi: "Bạn sẽ là quản trị viên đầu tiên và có thể mời đồng nghiệp sau đó.",
    th: "คุณจะเป็นผู้ดูแลระบบคนแรก และเชิญเพื่อนร่วมงานได้หลังจากนี้",
  },
  companyName: { en: "Company name", vi: "Tên công ty", th: "ชื่อบริษัท" },
  address: { en: "Company address", vi: "Địa chỉ công ty", th: "ที่อยู่บริษัท" },
  addressHint: {
    en: "Printed on each quotation.",
    vi: "Được in trên mỗi báo giá.",
    th: "พิมพ์ลงในใบเสนอราคาทุกฉบับ",
  },
  mailDomain: { en: "Mail domain", vi: "Tên miền email", th: "โดเมนอีเมล" },
  mailDomainHint: {
    en: "What follows the @ in your staff's addresses.",
    vi: "Phần sau dấu @ trong email của nhân viên.",
    th: "ส่วนที่อยู่หลัง @ ในอีเมลของพนักงาน",
  },
  currency: { en: "Currency", vi: "Tiền tệ", th: "สกุลเงิน" },
  currencyHint: { en: "For your costs.", vi: "Dùng để tính giá thành.", th: "ใช้ในการคิดต้นทุน" },
  invitation: { en: "Invitation", vi: "Lời mời", th: "คำเชิญ" },
  joinCompany: { en: "Join {company}", vi: "Tham gia {company}", th: "เข้าร่วม {company}" },
  joinIntro: {
    en: "Give your name as colleagues know it, and choose a password.",
    vi: "Hãy nhập tên mà đồng nghiệp quen gọi và chọn mật khẩu.",
    th: "ใส่ชื่อที่เพื่อนร่วมงานรู้จัก แล้วตั้งรหัสผ่าน",
  },
  join: { en: "Join", vi: "Tham gia", th: "เข้าร่วม" },
} satisfies Words;
