import type { Words } from "@/lib/words";

export const words = {
  settings: { en: "Settings", vi: "Cài đặt", th: "การตั้งค่า" },
  adminsOnly: {
    en: "Settings are for admins",
    vi: "Cài đặt chỉ dành cho quản trị viên",
    th: "การตั้งค่าสำหรับผู้ดูแลระบบเท่านั้น",
  },
  adminsOnlyHint: {
    en: "Ask your admin to change the company's details or someone's roles.",
    vi: "Hãy nhờ quản trị viên sửa thông tin công ty hoặc vai trò của ai đó.",
    th: "ขอให้ผู้ดูแลระบบแก้ไขข้อมูลบริษัทหรือบทบาทของผู้ใช้",
  },
  company: { en: "Company", vi: "Công ty", th: "บริษัท" },
  seeCosts: {
    en: "Merchandisers see costs",
    vi: "Nhân viên đơn hàng xem được giá thành",
    th: "เมอร์แชนไดเซอร์เห็นต้นทุน",
  },
  seeCostsHint: {
    en: "They can then read costs, margins and suppliers' prices. Only managers approve them.",
    vi: "Họ sẽ xem được giá thành, lợi nhuận và giá nhà cung cấp. Chỉ quản lý mới được duyệt.",
    th: "จะดูต้นทุน กำไร และราคาของซัพพลายเออร์ได้ แต่ผู้จัดการเท่านั้นที่อนุมัติได้",
  },
  save: { en: "Save", vi: "Lưu", th: "บันทึก" },
  saved: { en: "The company's details are saved.", vi: "Đã lưu thông tin công ty.", th: "บันทึกข้อมูลบริษัทแล้ว" },
  people: { en: "People", vi: "Người dùng", th: "ผู้ใช้" },
  rolesOf: { en: "Roles of {name}", vi: "Vai trò của {name}", th: "บทบาทของ {name}" },
  merchandiser: { en: "Merchandiser", vi: "Nhân viên đơn hàng", th: "เมอร์แชนไดเซอร์" },
  manager: { en: "Manager", vi: "Quản lý", th: "ผู้จัดการ" },
  admin: { en: "Admin", vi: "Quản trị viên", th: "ผู้ดูแลระบบ" },
  merchandiserDoes: {
    en: "Approves requests, styles, BOMs and replies.",
    vi: "Duyệt yêu cầu, mã hàng, BOM và thư trả lời.",
    th: "อนุมัติคำขอ สไตล์ BOM และอีเมลตอบ",
  },
  managerDoes: {
    en: "Sees costs, and approves costs and quotations.",
    vi: "Xem giá thành, duyệt giá thành và báo giá.",
    th: "เห็นต้นทุน และอนุมัติต้นทุนกับใบเสนอราคา",
  },
  adminDoes: {
    en: "Looks after people and the company's settings.",
    vi: "Quản lý người dùng và cài đặt công ty.",
    th: "ดูแลผู้ใช้และการตั้งค่าของบริษัท",
  },
  disabled: { en: "Disabled", vi: "Đã khóa", th: "ปิดใช้งานแล้ว" },
  disable: { en: "Disable", vi: "Khóa", th: "ปิดใช้งาน" },
  enable: { en: "Enable", vi: "Mở khóa", th: "เปิดใช้งาน" },
  noRole: { en: "No role yet", vi: "Chưa có vai trò", th: "ยังไม่มีบทบาท" },
  peopleFromHost: {
    en: "People appear here once they have opened Brain or written to it. Anyone can register under any address, so ask the person before giving a role.",
    vi: "Mọi người hiện ở đây sau khi mở Brain hoặc nhắn cho Brain. Ai cũng có thể đăng ký bằng địa chỉ bất kỳ, vì vậy hãy hỏi lại trước khi cấp vai trò.",
    th: "รายชื่อจะปรากฏที่นี่เมื่อเขาเปิดหรือส่งข้อความถึง Brain แล้ว ใครก็ลงทะเบียนด้วยอีเมลใดก็ได้ จึงควรถามเจ้าตัวก่อนให้บทบาท",
  },
  inviteColleague: { en: "Invite a colleague", vi: "Mời đồng nghiệp", th: "เชิญเพื่อนร่วมงาน" },
  email: { en: "Email address", vi: "Địa chỉ email", th: "อีเมล" },
  makeLink: { en: "Make the invitation", vi: "Tạo lời mời", th: "สร้างคำเชิญ" },
  passOn: {
    en: "Brain has not mailed this. Send the link to {email} yourself; it works once.",
    vi: "Brain không gửi email lời mời. Hãy tự gửi đường dẫn này cho {email}; đường dẫn chỉ dùng được một lần.",
    th: "Brain ไม่ได้ส่งอีเมลคำเชิญนี้ โปรดส่งลิงก์ให้ {email} ด้วยตนเอง ลิงก์ใช้ได้ครั้งเดียว",
  },
  link: { en: "Invitation link", vi: "Đường dẫn lời mời", th: "ลิงก์คำเชิญ" },
  copy: { en: "Copy", vi: "Sao chép", th: "คัดลอก" },
  copied: { en: "The link is copied.", vi: "Đã sao chép đường dẫn.", th: "คัดลอกลิงก์แล้ว" },
} satisfies Words;
