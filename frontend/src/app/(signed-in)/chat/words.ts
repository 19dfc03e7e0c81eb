import type { Words } from "@/lib/words";

export const words = {
  chat: { en: "Chat with Brain", vi: "Trò chuyện với Brain", th: "แชทกับ Brain" },
  conversation: { en: "Conversation", vi: "Cuộc trò chuyện", th: "บทสนทนา" },
  newConversation: { en: "New conversation", vi: "Cuộc trò chuyện mới", th: "เริ่มบทสนทนาใหม่" },
  welcome: {
    en: "What shall Brain draft or look up?",
    vi: "Bạn cần Brain lập hay tra cứu gì?",
    th: "ให้ Brain ร่างหรือค้นหาอะไรดี",
  },
  welcomeHint: {
    en: "Name a style or client, or attach a buyer's mail or tech pack. Nothing is approved without you.",
    vi: "Hãy nêu mã hàng hoặc khách hàng, hay đính kèm email hoặc tài liệu kỹ thuật của khách. Brain không tự duyệt bất cứ gì.",
    th: "ระบุสไตล์หรือลูกค้า หรือแนบอีเมลหรือเทคแพ็กของผู้ซื้อ Brain จะไม่อนุมัติสิ่งใดเอง",
  },
  examples: { en: "Things to ask", vi: "Gợi ý", th: "ตัวอย่างคำขอ" },
  keptFor: {
    en: "Messages are kept for 24 hours. Cards stay in the Inbox.",
    vi: "Tin nhắn được giữ trong 24 giờ. Các thẻ vẫn ở trong Hộp thư.",
    th: "ข้อความจะเก็บไว้ 24 ชั่วโมง ส่วนการ์ดยังอยู่ในกล่องงาน",
  },
  message: { en: "Message", vi: "Tin nhắn", th: "ข้อความ" },
  placeholder: {
    en: "Ask, or type / for commands",
    vi: "Hỏi, hoặc gõ / để xem lệnh",
    th: "ถาม Brain หรือพิมพ์ / เพื่อดูคำสั่ง",
  },
  commands: { en: "Commands", vi: "Các lệnh", th: "คำสั่ง" },
  send: { en: "Send", vi: "Gửi", th: "ส่ง" },
  you: { en: "You", vi: "Bạn", th: "คุณ" },
  attach: { en: "Attach files", vi: "Đính kèm tệp", th: "แนบไฟล์" },
  attached: { en: "Attached files", vi: "Tệp đính kèm", th: "ไฟล์ที่แนบ" },
  dropToAttach: {
    en: "Drop to attach to your message",
    vi: "Thả để đính kèm vào tin nhắn",
    th: "วางเพื่อแนบกับข้อความ",
  },
  remove: { en: "Remove {name}", vi: "Bỏ {name}", th: "นำ {name} ออก" },
  notAttached: {
    en: "{name} is not attached. {reason}",
    vi: "Chưa đính kèm được {name}. {reason}",
    th: "ยังไม่ได้แนบ {name} {reason}",
  },
  tryAgain: { en: "Try again", vi: "Thử lại", th: "ลองอีกครั้ง" },
  settleFiles: {
    en: "Not sent: a file is not attached. Try it again, or remove it.",
    vi: "Chưa gửi: có tệp chưa đính kèm được. Hãy thử lại hoặc bỏ tệp đó.",
    th: "ยังไม่ได้ส่ง: มีไฟล์ที่แนบไม่สำเร็จ โปรดลองอีกครั้งหรือนำออก",
  },
  tooLong: {
    en: "Not sent: a message holds at most {most} characters. Shorten it, or attach the mail itself.",
    vi: "Chưa gửi: tin nhắn dài tối đa {most} ký tự. Hãy rút ngắn hoặc đính kèm chính email đó.",
    th: "ยังไม่ได้ส่ง: ข้อความยาวได้ไม่เกิน {most} ตัวอักษร โปรดย่อข้อความหรือแนบอีเมลแทน",
  },
  tooManyFiles: {
    en: "Not sent: a message takes at most {most} files.",
    vi: "Chưa gửi: mỗi tin nhắn kèm tối đa {most} tệp.",
    th: "ยังไม่ได้ส่ง: แนบไฟล์ได้ไม่เกิน {most} ไฟล์ต่อข้อความ",
  },
  stillAnswering: {
    en: "Brain is still answering. Send this when it has finished.",
    vi: "Brain vẫn đang trả lời. Hãy gửi tin này khi Brain trả lời xong.",
    th: "Brain ยังตอบไม่เสร็จ โปรดส่งข้อความนี้เมื่อตอบเสร็จแล้ว",
  },
  working: { en: "Brain is working…", vi: "Brain đang xử lý…", th: "Brain กำลังดำเนินการ…" },
  noAnswer: {
    en: "Brain's answer did not arrive. Sending this again starts nothing twice.",
    vi: "Chưa nhận được câu trả lời của Brain. Gửi lại sẽ không làm việc gì hai lần.",
    th: "ไม่ได้รับคำตอบจาก Brain การส่งอีกครั้งจะไม่ทำให้งานเริ่มซ้ำ",
  },
  sendAgain: { en: "Send again", vi: "Gửi lại", th: "ส่งอีกครั้ง" },
  edit: { en: "Edit", vi: "Sửa", th: "แก้ไข" },
  openRfq: { en: "Open the RFQ", vi: "Mở RFQ", th: "เปิด RFQ" },
  approved: { en: "Approved", vi: "Đã duyệt", th: "อนุมัติแล้ว" },
  declined: { en: "Declined", vi: "Đã từ chối", th: "ปฏิเสธแล้ว" },
  withdrawn: { en: "Withdrawn", vi: "Đã thu hồi", th: "ถอนแล้ว" },
  withRole: { en: "With the {role}", vi: "Chờ {role}", th: "รอ{role}" },
} satisfies Words;

/** By the workflow that each reaches. A manifest's own examples are in English only. */
export const examples = {
  "generate-bom": {
    en: "Make the BOM from this tech pack",
    vi: "Lập BOM từ tài liệu kỹ thuật này",
    th: "ทำ BOM จากเทคแพ็กนี้",
  },
  "ask-pipeline": {
    en: "Which RFQs are due this week?",
    vi: "RFQ nào đến hạn trong tuần này?",
    th: "RFQ ไหนครบกำหนดสัปดาห์นี้",
  },
  "summarize-style": {
    en: "Summarise a style for me",
    vi: "Tóm tắt một mã hàng cho tôi",
    th: "สรุปข้อมูลสไตล์ให้หน่อย",
  },
  "generate-quotation": { en: "Draft a quotation", vi: "Lập báo giá", th: "ร่างใบเสนอราคา" },
  "create-client": { en: "Add a new client", vi: "Thêm khách hàng mới", th: "เพิ่มลูกค้าใหม่" },
} satisfies Words;
