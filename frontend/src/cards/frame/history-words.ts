import type { Schemas } from "@/lib/api/types";
import type { Words } from "@/lib/words";

type Op = NonNullable<Schemas["CardEdits"][keyof Schemas["CardEdits"]]>["op"];

/** What each edit did, to follow the name of the person who made it. */
export const editWords = {
  set: { en: "edited the draft", vi: "đã sửa bản nháp", th: "แก้ไขร่าง" },
  accept: { en: "accepted estimates", vi: "đã chấp nhận số ước tính", th: "ยอมรับค่าประมาณ" },
  add: { en: "added a line", vi: "đã thêm một dòng", th: "เพิ่มรายการ" },
  answer: {
    en: "dealt with a buyer's question",
    vi: "đã xử lý một câu hỏi của khách",
    th: "จัดการคำถามของผู้ซื้อ",
  },
  confirm: { en: "confirmed lines", vi: "đã xác nhận các dòng", th: "ยืนยันรายการ" },
  confirm_client: { en: "confirmed the new client", vi: "đã xác nhận khách hàng mới", th: "ยืนยันลูกค้าใหม่" },
  confirm_figure: { en: "confirmed a figure", vi: "đã xác nhận một con số", th: "ยืนยันตัวเลข" },
  confirm_recipient: { en: "confirmed a recipient", vi: "đã xác nhận người nhận", th: "ยืนยันผู้รับ" },
  confirm_words: {
    en: "confirmed the text against the new revision",
    vi: "đã xác nhận nội dung khớp với bản sửa đổi mới",
    th: "ยืนยันว่าเนื้อความตรงกับฉบับแก้ไขใหม่",
  },
  correct: { en: "corrected a line", vi: "đã sửa một dòng", th: "แก้ไขรายการ" },
  dismiss_extra: {
    en: "decided whether an extra applies",
    vi: "đã quyết định có tính một khoản phụ hay không",
    th: "ตัดสินว่าจะคิดค่าใช้จ่ายเสริมหรือไม่",
  },
  drop: { en: "dropped lines", vi: "đã bỏ các dòng", th: "ตัดรายการออก" },
  drop_process: { en: "dropped a process", vi: "đã bỏ một công đoạn", th: "ตัดกระบวนการออก" },
  keep_margins: {
    en: "chose whether to keep the margins",
    vi: "đã chọn có lưu mức lợi nhuận hay không",
    th: "เลือกว่าจะเก็บอัตรากำไรไว้หรือไม่",
  },
  new_client: { en: "named a new client", vi: "đã nhập khách hàng mới", th: "ระบุลูกค้าใหม่" },
  no_pack: {
    en: "went on without a tech pack",
    vi: "đã tiếp tục mà không có tài liệu kỹ thuật",
    th: "ดำเนินการต่อโดยไม่มีเทคแพ็ก",
  },
  pick_client: { en: "chose the client", vi: "đã chọn khách hàng", th: "เลือกลูกค้า" },
  pick_price: {
    en: "chose a price from the book",
    vi: "đã chọn giá trong bảng giá",
    th: "เลือกราคาจากสมุดราคา",
  },
  restore: { en: "restored a line", vi: "đã khôi phục một dòng", th: "นำรายการกลับมา" },
  set_addenda: { en: "changed the attachments", vi: "đã đổi tệp đính kèm", th: "เปลี่ยนไฟล์แนบ" },
  set_extra: { en: "priced an extra", vi: "đã nhập giá một khoản phụ", th: "ใส่ราคาค่าใช้จ่ายเสริม" },
  set_fields: { en: "changed the style", vi: "đã sửa mã hàng", th: "แก้ไขสไตล์" },
  set_figures: {
    en: "changed the factory's figures",
    vi: "đã sửa số liệu của nhà máy",
    th: "แก้ไขตัวเลขของโรงงาน",
  },
  set_line: { en: "changed a line", vi: "đã sửa một dòng", th: "แก้ไขรายการ" },
  set_margin: {
    en: "changed a style's pricing",
    vi: "đã sửa cách tính giá một mã hàng",
    th: "แก้ไขการตั้งราคาของสไตล์",
  },
  set_order: { en: "changed the quantities", vi: "đã sửa số lượng", th: "แก้ไขจำนวน" },
  set_rate: { en: "set an exchange rate", vi: "đã nhập tỷ giá", th: "กำหนดอัตราแลกเปลี่ยน" },
  set_recipients: { en: "changed the recipients", vi: "đã đổi người nhận", th: "เปลี่ยนผู้รับ" },
  set_styles: { en: "changed the styles", vi: "đã sửa các mã hàng", th: "แก้ไขรายการสไตล์" },
  set_terms: { en: "changed the terms", vi: "đã sửa điều khoản", th: "แก้ไขเงื่อนไข" },
  set_tier: {
    en: "changed the price of a quantity",
    vi: "đã sửa giá của một mức số lượng",
    th: "แก้ไขราคาของระดับจำนวน",
  },
  set_words: { en: "edited the text", vi: "đã sửa nội dung", th: "แก้ไขข้อความ" },
  settle_question: { en: "settled a question", vi: "đã giải quyết một câu hỏi", th: "ตอบข้อสงสัยแล้ว" },
  sign_as_me: { en: "signed the reply", vi: "đã ký tên thư trả lời", th: "ลงชื่อในอีเมลตอบ" },
  take_newest: { en: "brought the draft up to date", vi: "đã cập nhật bản nháp", th: "ปรับร่างให้เป็นปัจจุบัน" },
  type_price: { en: "typed a price", vi: "đã nhập giá", th: "พิมพ์ราคา" },
  use_file: { en: "chose the files to use", vi: "đã chọn tệp sẽ dùng", th: "เลือกไฟล์ที่จะใช้" },
  set_language: { en: "changed the language", vi: "đã đổi ngôn ngữ", th: "เปลี่ยนภาษา" },
  set_mailbox: { en: "chose how it is sent", vi: "đã chọn cách gửi", th: "เลือกวิธีส่ง" },
} satisfies Words & Record<Op, unknown>;

/** Fields that the server's catalogue does not name. */
export const fieldWords = {
  answer: { en: "Answer", vi: "Trả lời", th: "คำตอบ" },
  category: { en: "Category", vi: "Chủng loại", th: "ประเภท" },
  code: { en: "Code", vi: "Mã", th: "รหัส" },
  colour: { en: "Colour", vi: "Màu", th: "สี" },
  composition: { en: "Composition", vi: "Thành phần", th: "ส่วนประกอบ" },
  description: { en: "Description", vi: "Mô tả", th: "รายละเอียด" },
  incoterm: { en: "Incoterm", vi: "Incoterm", th: "Incoterm" },
  issued_on: { en: "Date", vi: "Ngày", th: "วันที่" },
  kind: { en: "Kind", vi: "Loại", th: "ชนิด" },
  named_place: { en: "Place", vi: "Địa điểm", th: "สถานที่" },
  notes: { en: "Notes", vi: "Ghi chú", th: "หมายเหตุ" },
  payment_terms: { en: "Payment", vi: "Thanh toán", th: "การชำระเงิน" },
  per: { en: "Price per", vi: "Giá theo", th: "ราคาต่อ" },
  placement: { en: "Placement", vi: "Vị trí", th: "ตำแหน่ง" },
  quote_by: { en: "Quote by", vi: "Hạn báo giá", th: "เสนอราคาภายใน" },
  season: { en: "Season", vi: "Mùa", th: "ซีซัน" },
  share: { en: "Share", vi: "Tỷ lệ", th: "สัดส่วน" },
  ship_by: { en: "Ship by", vi: "Hạn giao hàng", th: "ส่งมอบภายใน" },
  style_ref: { en: "Style ref", vi: "Mã hàng", th: "รหัสสไตล์" },
  supplier: { en: "Supplier", vi: "Nhà cung cấp", th: "ซัพพลายเออร์" },
  unit: { en: "Unit", vi: "Đơn vị", th: "หน่วย" },
  valid_until: { en: "Valid until", vi: "Hiệu lực đến", th: "ใช้ได้ถึง" },
} satisfies Words;
