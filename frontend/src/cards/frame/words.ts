import type { Words } from "@/lib/words";

export const words = {
  backToInbox: { en: "Back to the Inbox", vi: "Về Hộp thư", th: "กลับไปที่กล่องงาน" },
  openRfq: { en: "Open the RFQ", vi: "Mở RFQ", th: "เปิด RFQ" },
  history: { en: "History", vi: "Lịch sử", th: "ประวัติ" },
  drafted: { en: "Brain drafted this card.", vi: "Brain đã lập thẻ này.", th: "Brain ร่างการ์ดนี้" },
  draftedUntouched: {
    en: "Brain drafted this card, and nobody has changed it.",
    vi: "Brain đã lập thẻ này và chưa ai sửa.",
    th: "Brain ร่างการ์ดนี้ และยังไม่มีใครแก้ไข",
  },
  actions: { en: "Actions", vi: "Thao tác", th: "การดำเนินการ" },
  blockers: { en: "To settle before approval", vi: "Cần xử lý trước khi duyệt", th: "ต้องจัดการก่อนอนุมัติ" },
  warnings: { en: "Warnings", vi: "Cảnh báo", th: "คำเตือน" },
  moreLikeIt: { en: "{count} more like it", vi: "{count} mục tương tự", th: "อีก {count} รายการที่คล้ายกัน" },
  toSettle: {
    en: "{count} things to settle first",
    vi: "Còn {count} mục cần xử lý",
    th: "ต้องจัดการอีก {count} รายการ",
  },
  notApproved: { en: "Not approved. {reason}", vi: "Chưa duyệt. {reason}", th: "ยังไม่ได้อนุมัติ {reason}" },
  notApprovedUnseen: {
    en: "Not approved yet: the PDF is being made with your change. Look at it, then approve.",
    vi: "Chưa duyệt: PDF đang được tạo lại theo thay đổi của bạn. Hãy xem rồi duyệt.",
    th: "ยังไม่ได้อนุมัติ: กำลังสร้าง PDF ตามที่คุณแก้ไข โปรดตรวจดูแล้วจึงอนุมัติ",
  },
  notApprovedUnsaved: {
    en: "Not approved: something that you typed has not been saved. Correct it, or press Escape in the field to give it up.",
    vi: "Chưa duyệt: có nội dung bạn nhập chưa được lưu. Hãy sửa lại, hoặc nhấn Escape trong ô đó để bỏ.",
    th: "ยังไม่ได้อนุมัติ: มีข้อมูลที่พิมพ์ไว้แต่ยังไม่ได้บันทึก โปรดแก้ไข หรือกด Escape ในช่องนั้นเพื่อยกเลิก",
  },
  declineTitle: { en: "Decline {name}?", vi: "Từ chối {name}?", th: "ปฏิเสธ {name} หรือไม่" },
  declineMeans: {
    en: "This style will not be quoted. You can take it back on the RFQ's page.",
    vi: "Mã hàng này sẽ không được báo giá. Bạn có thể nhận lại ở trang RFQ.",
    th: "สไตล์นี้จะไม่ถูกเสนอราคา คุณนำกลับมาได้ที่หน้า RFQ",
  },
  declineStyle: { en: "Decline this style", vi: "Từ chối mã hàng này", th: "ปฏิเสธสไตล์นี้" },
  reason: { en: "Reason", vi: "Lý do", th: "เหตุผล" },
  working: { en: "Brain is working on this…", vi: "Brain đang xử lý…", th: "Brain กำลังดำเนินการ…" },
  withdrawn: { en: "This card was withdrawn.", vi: "Thẻ này đã được thu hồi.", th: "การ์ดนี้ถูกถอนแล้ว" },
  finished: { en: "This card is finished.", vi: "Thẻ này đã xong.", th: "การ์ดนี้เสร็จสิ้นแล้ว" },
  approvedBy: {
    en: "Approved by {name}, {when}.",
    vi: "{name} đã duyệt, {when}.",
    th: "อนุมัติโดย {name} เมื่อ {when}",
  },
  declinedBy: {
    en: "Declined by {name}, {when}.",
    vi: "{name} đã từ chối, {when}.",
    th: "ปฏิเสธโดย {name} เมื่อ {when}",
  },
  filedBy: {
    en: "Filed by {name}, {when}.",
    vi: "{name} đã lưu trữ, {when}.",
    th: "จัดเก็บโดย {name} เมื่อ {when}",
  },
  spamBy: {
    en: "Marked as spam by {name}, {when}.",
    vi: "{name} đã đánh dấu là thư rác, {when}.",
    th: "ระบุว่าเป็นสแปมโดย {name} เมื่อ {when}",
  },
  decidedBy: {
    en: "Decided by {name}, {when}.",
    vi: "{name} đã quyết định, {when}.",
    th: "ตัดสินโดย {name} เมื่อ {when}",
  },
  readAgain: { en: "Read again", vi: "Đọc lại", th: "อ่านอีกครั้ง" },
  retry: { en: "Retry", vi: "Thử lại", th: "ลองอีกครั้ง" },
  startOver: { en: "Start over", vi: "Làm lại từ đầu", th: "เริ่มใหม่" },
  putAway: { en: "Put away", vi: "Cất đi", th: "เก็บการ์ด" },
  notMine: {
    en: "This card is for the {role} to decide. You can read it, but not change it.",
    vi: "Thẻ này do {role} quyết định. Bạn có thể xem nhưng không thể sửa.",
    th: "การ์ดนี้ให้{role}เป็นผู้ตัดสิน คุณดูได้แต่แก้ไขไม่ได้",
  },
} satisfies Words;
