import type { Words } from "@/lib/words";

export const words = {
  newRequest: { en: "New request", vi: "Yêu cầu mới", th: "คำขอใหม่" },
  mail: { en: "From a mail", vi: "Từ email", th: "จากอีเมล" },
  typed: { en: "From a tech pack", vi: "Từ tài liệu kỹ thuật", th: "จากเทคแพ็ก" },
  mailFiles: { en: "Buyers' mails (.eml)", vi: "Email của khách (.eml)", th: "อีเมลของผู้ซื้อ (.eml)" },
  howToSave: {
    en: "In Gmail choose “Download message”; in Outlook on the web, “Download”. The attachments come along. You can drop mails on any page of Brain.",
    vi: "Trong Gmail chọn “Tải thư xuống”; trong Outlook trên web chọn “Tải xuống”. Tệp đính kèm sẽ đi cùng. Bạn có thể thả email vào bất kỳ trang nào của Brain.",
    th: "ใน Gmail เลือก “ดาวน์โหลดข้อความ” ใน Outlook บนเว็บเลือก “ดาวน์โหลด” ไฟล์แนบจะมาด้วย คุณวางอีเมลได้ทุกหน้าของ Brain",
  },
  dropToStart: {
    en: "Drop a mail or a tech pack to start a request",
    vi: "Thả email hoặc tài liệu kỹ thuật để tạo yêu cầu",
    th: "วางอีเมลหรือเทคแพ็กเพื่อเริ่มคำขอ",
  },
  techPacks: {
    en: "Tech packs (PDF, Excel or pictures)",
    vi: "Tài liệu kỹ thuật (PDF, Excel hoặc ảnh)",
    th: "เทคแพ็ก (PDF, Excel หรือรูปภาพ)",
  },
  remove: { en: "Remove {name}", vi: "Bỏ {name}", th: "นำ {name} ออก" },
  asked: { en: "What the buyer asks for", vi: "Khách yêu cầu gì", th: "สิ่งที่ผู้ซื้อต้องการ" },
  askedExample: {
    en: "Style JK-204, 1200 pcs in black and navy, FOB, ship by 15 May",
    vi: "Mã JK-204, 1200 chiếc màu đen và xanh navy, FOB, giao trước 15/5",
    th: "สไตล์ JK-204 จำนวน 1200 ตัว สีดำและกรมท่า FOB ส่งภายใน 15 พ.ค.",
  },
  subject: { en: "Subject", vi: "Tiêu đề", th: "หัวเรื่อง" },
  buyerName: { en: "Buyer's name", vi: "Tên người mua", th: "ชื่อผู้ซื้อ" },
  buyerEmail: { en: "Buyer's email address", vi: "Email người mua", th: "อีเมลของผู้ซื้อ" },
  readRequest: { en: "Read the request", vi: "Đọc yêu cầu", th: "อ่านคำขอ" },
  typedRequest: { en: "Your request", vi: "Yêu cầu của bạn", th: "คำขอของคุณ" },
  received: {
    en: "{count} mails are in the Inbox.",
    vi: "{count} email đã vào Hộp thư.",
    th: "อีเมล {count} ฉบับอยู่ในกล่องงานแล้ว",
  },
  new: { en: "It is in the Inbox.", vi: "Đã vào Hộp thư.", th: "อยู่ในกล่องงานแล้ว" },
  duplicate: {
    en: "Brain already has this one, so nothing was added.",
    vi: "Brain đã có yêu cầu này nên không thêm gì.",
    th: "Brain มีรายการนี้อยู่แล้ว จึงไม่ได้เพิ่มซ้ำ",
  },
  muted: {
    en: "It is kept but was not read, because its thread was marked as spam.",
    vi: "Đã lưu nhưng chưa đọc, vì chuỗi thư này bị đánh dấu là thư rác.",
    th: "เก็บไว้แล้วแต่ยังไม่ได้อ่าน เพราะเธรดนี้ถูกระบุว่าเป็นสแปม",
  },
  withManager: {
    en: "It looks like a supplier's mail, which may hold prices, so it went to the manager.",
    vi: "Có vẻ là email của nhà cung cấp, có thể chứa giá, nên đã chuyển cho quản lý.",
    th: "ดูเหมือนเป็นอีเมลจากซัพพลายเออร์ซึ่งอาจมีราคา จึงส่งให้ผู้จัดการแล้ว",
  },
  readAnyway: { en: "Read it anyway", vi: "Vẫn đọc", th: "อ่านต่อไป" },
  openCard: { en: "Open its card", vi: "Mở thẻ", th: "เปิดการ์ด" },
  openRfq: { en: "Open its RFQ", vi: "Mở RFQ", th: "เปิด RFQ" },
  joined: {
    en: "It answers an earlier request or quotation, and has gone to that card.",
    vi: "Thư trả lời một yêu cầu hoặc báo giá trước đó, và đã được đưa vào thẻ tương ứng.",
    th: "อีเมลนี้ตอบคำขอหรือใบเสนอราคาก่อนหน้า และถูกส่งไปยังการ์ดนั้นแล้ว",
  },
} satisfies Words;
