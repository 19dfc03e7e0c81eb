import type { Words } from "@/lib/words";

export const words = {
  starting: {
    en: "Waiting for Brain to start…",
    vi: "Đang chờ Brain khởi động…",
    th: "กำลังรอ Brain เริ่มทำงาน…",
  },
  connectionLost: {
    en: "The connection to Brain is lost. Trying again; what you typed is kept.",
    vi: "Mất kết nối với Brain. Đang thử lại; nội dung bạn nhập vẫn được giữ.",
    th: "ขาดการเชื่อมต่อกับ Brain กำลังลองใหม่ ข้อความที่พิมพ์ไว้ยังอยู่",
  },
  inbox: { en: "Inbox", vi: "Hộp thư", th: "กล่องงาน" },
  chat: { en: "Chat", vi: "Trò chuyện", th: "แชท" },
  rfqs: { en: "RFQs", vi: "RFQ", th: "RFQ" },
  priceBook: { en: "Price book", vi: "Bảng giá", th: "สมุดราคา" },
  settings: { en: "Settings", vi: "Cài đặt", th: "การตั้งค่า" },
  search: { en: "Search", vi: "Tìm kiếm", th: "ค้นหา" },
  searchTitle: { en: "Search cards and RFQs", vi: "Tìm thẻ và RFQ", th: "ค้นหาการ์ดและ RFQ" },
  newRequest: { en: "New request", vi: "Yêu cầu mới", th: "คำขอใหม่" },
  account: { en: "Account of {name}", vi: "Tài khoản của {name}", th: "บัญชีของ {name}" },
  keys: { en: "Keyboard shortcuts", vi: "Phím tắt", th: "แป้นลัด" },
  signOut: { en: "Sign out", vi: "Đăng xuất", th: "ออกจากระบบ" },
  noSuchPage: { en: "There is no such page", vi: "Không có trang này", th: "ไม่มีหน้านี้" },
  noSuchPageHint: {
    en: "The link may be incomplete.",
    vi: "Có thể đường dẫn bị thiếu.",
    th: "ลิงก์อาจไม่ครบถ้วน",
  },
  pageBroke: { en: "This could not be shown", vi: "Không hiển thị được nội dung này", th: "แสดงส่วนนี้ไม่ได้" },
  pageBrokeHint: {
    en: "Nothing that was saved is lost. Reload the page to go on.",
    vi: "Những gì đã lưu không bị mất. Hãy tải lại trang để tiếp tục.",
    th: "ข้อมูลที่บันทึกแล้วไม่สูญหาย โหลดหน้าใหม่เพื่อทำงานต่อ",
  },
  reload: { en: "Reload", vi: "Tải lại", th: "โหลดใหม่" },
  tasks: { en: "Tasks", vi: "Công việc", th: "งาน" },
  documents: { en: "Documents", vi: "Tài liệu", th: "เอกสาร" },
  dashboard: { en: "Dashboard", vi: "Tổng quan", th: "แดชบอร์ด" },
  more: { en: "More pages", vi: "Trang khác", th: "หน้าอื่น ๆ" },
} satisfies Words;

export const shortcutWords = {
  next: { en: "Next card", vi: "Thẻ tiếp theo", th: "การ์ดถัดไป" },
  previous: { en: "Previous card", vi: "Thẻ trước", th: "การ์ดก่อนหน้า" },
  open: { en: "Go into the card", vi: "Vào thẻ", th: "เข้าไปในการ์ด" },
  leave: {
    en: "Leave a field, giving up what is not saved",
    vi: "Rời ô nhập và bỏ phần chưa lưu",
    th: "ออกจากช่อง และยกเลิกส่วนที่ยังไม่บันทึก",
  },
  approve: { en: "Approve the open card", vi: "Duyệt thẻ đang mở", th: "อนุมัติการ์ดที่เปิดอยู่" },
  search: { en: "Search cards and RFQs", vi: "Tìm thẻ và RFQ", th: "ค้นหาการ์ดและ RFQ" },
  newRequest: { en: "New request", vi: "Yêu cầu mới", th: "คำขอใหม่" },
  chat: { en: "Write to Brain", vi: "Nhắn cho Brain", th: "พิมพ์ถึง Brain" },
  help: { en: "Show these keys", vi: "Hiện các phím tắt", th: "แสดงแป้นลัดเหล่านี้" },
} satisfies Words;
