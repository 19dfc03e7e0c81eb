import type { Words } from "@/lib/words";

export const words = {
  inbox: { en: "Inbox", vi: "Hộp thư", th: "กล่องงาน" },
  whose: { en: "Which cards", vi: "Thẻ cần xem", th: "การ์ดที่จะแสดง" },
  cards: { en: "Cards", vi: "Các thẻ", th: "การ์ด" },
  mine: { en: "Mine", vi: "Của tôi", th: "ของฉัน" },
  everyone: { en: "Everyone", vi: "Mọi người", th: "ทุกคน" },
  done: { en: "Done", vi: "Đã xong", th: "เสร็จแล้ว" },
  unsentReplies: { en: "Replies to send", vi: "Thư trả lời cần gửi", th: "อีเมลตอบที่ต้องส่ง" },
  stillToSend: { en: "{number} is still to be sent", vi: "{number} chưa được gửi", th: "{number} ยังไม่ได้ส่ง" },
  failed: { en: "Failed", vi: "Bị lỗi", th: "ล้มเหลว" },
  working: { en: "Brain is working", vi: "Brain đang xử lý", th: "Brain กำลังดำเนินการ" },
  ready: { en: "Ready", vi: "Sẵn sàng", th: "พร้อม" },
  toSettle: { en: "{count} to settle", vi: "{count} mục cần xử lý", th: "ต้องจัดการ {count} รายการ" },
  noneMine: { en: "Nothing waits for you", vi: "Không có gì chờ bạn", th: "ไม่มีงานรอคุณอยู่" },
  noneWaiting: { en: "Nothing is waiting", vi: "Không có gì đang chờ", th: "ไม่มีงานที่รออยู่" },
  noneHint: {
    en: "Add a buyer's mail with “New request”. Cards from colleagues appear here by themselves.",
    vi: "Thêm email của khách bằng “Yêu cầu mới”. Thẻ từ đồng nghiệp sẽ tự hiện ở đây.",
    th: "เพิ่มอีเมลของผู้ซื้อด้วย “คำขอใหม่” การ์ดจากเพื่อนร่วมงานจะปรากฏที่นี่เอง",
  },
  noneDone: { en: "Nothing decided yet", vi: "Chưa có quyết định nào", th: "ยังไม่มีการตัดสิน" },
  noneDoneHint: {
    en: "Cards that were approved, filed or declined are kept here.",
    vi: "Các thẻ đã duyệt, lưu trữ hoặc từ chối được giữ ở đây.",
    th: "การ์ดที่อนุมัติ จัดเก็บ หรือปฏิเสธแล้วจะอยู่ที่นี่",
  },
  waitingForYou: {
    en: "One card waits for you|{count} cards wait for you",
    vi: "{count} thẻ đang chờ bạn",
    th: "มีการ์ด {count} ใบรอคุณอยู่",
  },
  chooseHint: {
    en: "The nearest deadline comes first. Move with j and k, and press ? for all keys.",
    vi: "Hạn gần nhất xếp trước. Di chuyển bằng j và k, nhấn ? để xem các phím.",
    th: "งานที่ใกล้กำหนดที่สุดอยู่บนสุด เลื่อนด้วย j และ k กด ? เพื่อดูแป้นลัดทั้งหมด",
  },
  openFirst: { en: "Open the first", vi: "Mở thẻ đầu tiên", th: "เปิดใบแรก" },
  startTitle: { en: "Drop a buyer's mail here", vi: "Thả email của khách vào đây", th: "วางอีเมลของผู้ซื้อที่นี่" },
  startHint: {
    en: "Brain reads the mail and its tech pack, then drafts the BOM, cost, quotation and reply for you to approve.",
    vi: "Brain đọc email và tài liệu kỹ thuật, rồi lập BOM, giá thành, báo giá và thư trả lời để bạn duyệt.",
    th: "Brain จะอ่านอีเมลและเทคแพ็ก แล้วร่าง BOM ต้นทุน ใบเสนอราคา และอีเมลตอบให้คุณอนุมัติ",
  },
  addMail: { en: "Add a mail or tech pack", vi: "Thêm email hoặc tài liệu kỹ thuật", th: "เพิ่มอีเมลหรือเทคแพ็ก" },
  notForYou: {
    en: "This card is not for your role",
    vi: "Thẻ này không dành cho vai trò của bạn",
    th: "การ์ดนี้ไม่ใช่สำหรับบทบาทของคุณ",
  },
  notForYouHint: {
    en: "Costs, quotations and suppliers' mails go to the manager. If you expected something else, the link may be incomplete.",
    vi: "Giá thành, báo giá và email của nhà cung cấp được chuyển cho quản lý. Nếu bạn tìm thẻ khác, có thể đường dẫn bị thiếu.",
    th: "ต้นทุน ใบเสนอราคา และอีเมลจากซัพพลายเออร์จะส่งให้ผู้จัดการ หากคุณกำลังหาการ์ดอื่น ลิงก์อาจไม่ครบถ้วน",
  },
  backToInbox: { en: "Back to the Inbox", vi: "Về Hộp thư", th: "กลับไปที่กล่องงาน" },
  replaced: {
    en: "That card was withdrawn. This one took its place.",
    vi: "Thẻ kia đã được thu hồi. Thẻ này thay thế nó.",
    th: "การ์ดนั้นถูกถอนแล้ว การ์ดนี้มาแทน",
  },
  nowWith: {
    en: "{title} is now with the {role}.",
    vi: "{title} đã chuyển cho {role}.",
    th: "{title} ส่งต่อให้{role}แล้ว",
  },
  doneWith: { en: "Done: {title}", vi: "Đã xong: {title}", th: "เสร็จแล้ว: {title}" },
} satisfies Words;
