import type { Words } from "@/lib/words";

export const words = {
  title: { en: "Language model", vi: "Mô hình ngôn ngữ", th: "โมเดลภาษา" },
  optional: {
    en: "Brain does the whole job without a model. A model helps with unclear mails and messages, matching materials, explanations and the wording of replies. It sets no price and approves nothing.",
    vi: "Brain làm được toàn bộ công việc mà không cần mô hình. Mô hình giúp đọc email và tin nhắn chưa rõ, đối chiếu nguyên phụ liệu, giải thích và soạn lời thư trả lời. Mô hình không định giá và không duyệt gì cả.",
    th: "Brain ทำงานได้ครบทุกขั้นตอนโดยไม่ต้องมีโมเดล โมเดลช่วยอ่านอีเมลและข้อความที่ไม่ชัดเจน จับคู่วัสดุ อธิบาย และเรียบเรียงอีเมลตอบ โมเดลไม่กำหนดราคาและไม่อนุมัติสิ่งใด",
  },
  whatIsSent: {
    en: "With a model, these go to its provider: chat messages, text from buyers' mails and documents, materials' descriptions, quotations and past replies, and the costs and margins that it explains. With none, nothing is sent.",
    vi: "Khi dùng mô hình, nhà cung cấp mô hình sẽ nhận: tin nhắn trò chuyện, nội dung email và tài liệu của khách, mô tả nguyên phụ liệu, báo giá và thư trả lời trước đây, cùng giá thành và lợi nhuận cần giải thích. Không dùng mô hình thì không có gì được gửi đi.",
    th: "เมื่อใช้โมเดล ผู้ให้บริการจะได้รับข้อความแชท ข้อความจากอีเมลและเอกสารของผู้ซื้อ รายละเอียดวัสดุ ใบเสนอราคาและอีเมลตอบครั้งก่อน รวมถึงต้นทุนและกำไรที่ให้โมเดลอธิบาย หากไม่ใช้โมเดลจะไม่มีการส่งข้อมูล",
  },
  spent: {
    en: "Spent today: {spent} of {budget}",
    vi: "Hôm nay đã dùng {spent} trên {budget}",
    th: "วันนี้ใช้ไป {spent} จาก {budget}",
  },
  provider: { en: "Provider", vi: "Nhà cung cấp", th: "ผู้ให้บริการ" },
  none: { en: "No model", vi: "Không dùng mô hình", th: "ไม่ใช้โมเดล" },
  offForgetsKey: {
    en: "Saving this also removes the stored key.",
    vi: "Lưu lựa chọn này cũng sẽ xóa khóa đã lưu.",
    th: "การบันทึกจะลบคีย์ที่เก็บไว้ด้วย",
  },
  compatible: {
    en: "An OpenAI-compatible server",
    vi: "Máy chủ tương thích OpenAI",
    th: "เซิร์ฟเวอร์ที่เข้ากันได้กับ OpenAI",
  },
  model: { en: "Model", vi: "Mô hình", th: "โมเดล" },
  address: { en: "Server address", vi: "Địa chỉ máy chủ", th: "ที่อยู่เซิร์ฟเวอร์" },
  addressExample: {
    en: "Such as http://localhost:11434/v1",
    vi: "Ví dụ http://localhost:11434/v1",
    th: "เช่น http://localhost:11434/v1",
  },
  addressOptional: {
    en: "Leave it empty for the provider's own.",
    vi: "Để trống để dùng địa chỉ của nhà cung cấp.",
    th: "เว้นว่างไว้เพื่อใช้ที่อยู่ของผู้ให้บริการ",
  },
  key: { en: "API key", vi: "Khóa API", th: "คีย์ API" },
  keyHint: {
    en: "It is stored encrypted, and never shown again.",
    vi: "Khóa được mã hóa khi lưu và không hiện lại.",
    th: "คีย์จะถูกเข้ารหัสและไม่แสดงอีก",
  },
  keyIfAny: {
    en: "Only if the server asks for one.",
    vi: "Chỉ cần khi máy chủ yêu cầu.",
    th: "กรอกเฉพาะเมื่อเซิร์ฟเวอร์ต้องการ",
  },
  keyKept: {
    en: "A key is stored. Type one only to replace it.",
    vi: "Đã lưu một khóa. Chỉ nhập khi muốn thay.",
    th: "มีคีย์เก็บไว้แล้ว กรอกเฉพาะเมื่อต้องการเปลี่ยน",
  },
  keyFromVariable: {
    en: "The key in the server's {name} is used, unless you type one.",
    vi: "Brain dùng khóa trong biến {name} của máy chủ, trừ khi bạn nhập khóa khác.",
    th: "ใช้คีย์ในตัวแปร {name} ของเซิร์ฟเวอร์ เว้นแต่คุณกรอกคีย์อื่น",
  },
  forgetKey: { en: "Remove the stored key", vi: "Xóa khóa đã lưu", th: "ลบคีย์ที่เก็บไว้" },
  input_price: { en: "Input price", vi: "Giá đầu vào", th: "ราคาขาเข้า" },
  output_price: { en: "Output price", vi: "Giá đầu ra", th: "ราคาขาออก" },
  priceHint: {
    en: "For a million tokens. Type 0 if it is free.",
    vi: "Cho một triệu token. Nhập 0 nếu miễn phí.",
    th: "ต่อหนึ่งล้านโทเค็น กรอก 0 หากไม่มีค่าใช้จ่าย",
  },
  listPrices: {
    en: "Spending is counted at the provider's list prices.",
    vi: "Chi phí được tính theo giá niêm yết của nhà cung cấp.",
    th: "ค่าใช้จ่ายคิดตามราคาที่ผู้ให้บริการประกาศ",
  },
  request_budget: { en: "Budget for each request", vi: "Ngân sách mỗi yêu cầu", th: "งบต่อคำขอ" },
  day_budget: { en: "Budget for each day", vi: "Ngân sách mỗi ngày", th: "งบต่อวัน" },
  timeout_seconds: { en: "Seconds to wait", vi: "Số giây chờ", th: "เวลารอ (วินาที)" },
  budgetHint: {
    en: "Past any of these limits, Brain goes on without the model and says so.",
    vi: "Khi vượt một trong các giới hạn này, Brain làm tiếp mà không dùng mô hình và báo cho bạn biết.",
    th: "เมื่อเกินขีดจำกัดข้อใด Brain จะทำงานต่อโดยไม่ใช้โมเดลและแจ้งให้ทราบ",
  },
  mendNumber: {
    en: "Not saved: correct the marked number first.",
    vi: "Chưa lưu: hãy sửa số được đánh dấu trước.",
    th: "ยังไม่ได้บันทึก: โปรดแก้ตัวเลขที่ทำเครื่องหมายไว้ก่อน",
  },
  test: { en: "Save and test", vi: "Lưu và kiểm tra", th: "บันทึกและทดสอบ" },
  testCosts: {
    en: "A test is one small, paid question.",
    vi: "Mỗi lần kiểm tra là một câu hỏi nhỏ có tính phí.",
    th: "การทดสอบคือคำถามสั้น ๆ หนึ่งข้อซึ่งมีค่าใช้จ่าย",
  },
  save: { en: "Save", vi: "Lưu", th: "บันทึก" },
  saved: { en: "The model's settings are saved.", vi: "Đã lưu cài đặt mô hình.", th: "บันทึกการตั้งค่าโมเดลแล้ว" },
  turnedOff: {
    en: "Saved. Brain uses no model.",
    vi: "Đã lưu. Brain không dùng mô hình.",
    th: "บันทึกแล้ว Brain ไม่ใช้โมเดล",
  },
  judge: { en: "Judge", vi: "Giám khảo", th: "ผู้ตัดสิน" },
  judgeHint: {
    en: "Optional: a second one of this provider's, which grades the first one's drafts.",
    vi: "Tùy chọn: mô hình thứ hai của cùng nhà cung cấp, dùng để chấm bản nháp.",
    th: "ไม่บังคับ: โมเดลที่สองของผู้ให้บริการเดียวกัน ใช้ให้คะแนนร่าง",
  },
} satisfies Words;
