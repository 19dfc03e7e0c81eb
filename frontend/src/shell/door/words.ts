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
  signInAtHost: {
    en: "Sign in to the site that Brain runs in, then reload this page.",
    vi: "Hãy đăng nhập vào trang chứa Brain rồi tải lại trang này.",
    th: "เข้าสู่ระบบของเว็บไซต์ที่ Brain ทำงานอยู่ แล้วโหลดหน้านี้ใหม่",
  },
  hostSetUpIntro: {
    en: "You are Brain's first admin. Colleagues appear under Settings once they have opened Brain or written to it.",
    vi: "Bạn là quản trị viên đầu tiên của Brain. Đồng nghiệp sẽ hiện trong Cài đặt sau khi họ mở Brain hoặc nhắn cho Brain.",
    th: "คุณเป็นผู้ดูแลระบบคนแรกของ Brain เพื่อนร่วมงานจะปรากฏในการตั้งค่าเมื่อเขาเปิดหรือส่งข้อความถึง Brain แล้ว",
  },
  noAccess: { en: "No access yet", vi: "Chưa có quyền truy cập", th: "ยังไม่มีสิทธิ์ใช้งาน" },
  toHost: { en: "Back to deer-flow", vi: "Quay lại deer-flow", th: "กลับไปที่ deer-flow" },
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
