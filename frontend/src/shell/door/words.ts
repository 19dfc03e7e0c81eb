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
  forgot: { en: "Cannot sign in?", vi: "Không đăng nhập được?", th: "เข้าสู่ระบบไม่ได้?" },
  forgotHelp: {
    en: "An admin can make you a reset link in Settings. If you are the only admin, ask whoever installed Brain to run “brain reset-password” with your address.",
    vi: "Quản trị viên có thể tạo đường dẫn đặt lại mật khẩu trong Cài đặt. Nếu bạn là quản trị viên duy nhất, hãy nhờ người cài Brain chạy “brain reset-password” với địa chỉ của bạn.",
    th: "ผู้ดูแลระบบสร้างลิงก์ตั้งรหัสผ่านใหม่ให้ได้ในการตั้งค่า หากคุณเป็นผู้ดูแลระบบคนเดียว ให้ผู้ที่ติดตั้ง Brain รัน “brain reset-password” พร้อมอีเมลของคุณ",
  },
  resetTitle: { en: "Choose a new password", vi: "Chọn mật khẩu mới", th: "ตั้งรหัสผ่านใหม่" },
  newPassword: { en: "New password", vi: "Mật khẩu mới", th: "รหัสผ่านใหม่" },
  resetSubmit: { en: "Save and sign in", vi: "Lưu và đăng nhập", th: "บันทึกและเข้าสู่ระบบ" },
} satisfies Words;
