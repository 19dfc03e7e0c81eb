import type { Words } from "@/lib/words";

export const words = {
  hint: {
    en: "Every new cost starts with these.",
    vi: "Mọi giá thành mới đều có sẵn các khoản này.",
    th: "ต้นทุนใหม่ทุกรายการจะเริ่มด้วยรายการเหล่านี้",
  },
  add: { en: "Add an overhead", vi: "Thêm chi phí chung", th: "เพิ่มค่าโสหุ้ย" },
  empty: {
    en: "Add what every order bears, such as trucking and export papers, inspection or samples.",
    vi: "Hãy thêm các khoản mà đơn hàng nào cũng chịu, như vận chuyển và chứng từ xuất khẩu, kiểm hàng hoặc may mẫu.",
    th: "เพิ่มค่าใช้จ่ายที่ทุกคำสั่งซื้อต้องมี เช่น ค่าขนส่งและเอกสารส่งออก ค่าตรวจสินค้า หรือค่าตัวอย่าง",
  },
  basis: { en: "Charged", vi: "Cách tính", th: "วิธีคิด" },
  amount: { en: "Amount", vi: "Mức phí", th: "จำนวน" },
  fobCharges: {
    en: "Trucking and export papers",
    vi: "Vận chuyển và chứng từ xuất khẩu",
    th: "ค่าขนส่งและเอกสารส่งออก",
  },
  fobChargesHint: {
    en: "Tick it, so that costs do not ask for this charge a second time.",
    vi: "Đánh dấu để giá thành không hỏi lại khoản này.",
    th: "ทำเครื่องหมายเพื่อไม่ให้ต้นทุนถามค่าใช้จ่ายนี้ซ้ำ",
  },
  piece: { en: "Per garment", vi: "Mỗi sản phẩm", th: "ต่อตัว" },
  dozen: { en: "Per dozen", vi: "Mỗi tá", th: "ต่อโหล" },
  colour: { en: "Per colour", vi: "Mỗi màu", th: "ต่อสี" },
  order: { en: "Per order", vi: "Mỗi đơn hàng", th: "ต่อคำสั่งซื้อ" },
  materials: { en: "% of materials", vi: "% vật tư", th: "% ของค่าวัสดุ" },
  price: { en: "% of the price", vi: "% giá bán", th: "% ของราคาขาย" },
  finance: { en: "Finance", vi: "Chi phí tài chính", th: "ต้นทุนทางการเงิน" },
  financeHint: {
    en: "On the money advanced for materials. Leave it empty to charge none.",
    vi: "Tính trên tiền ứng mua vật tư. Để trống nếu không tính.",
    th: "คิดจากเงินที่จ่ายล่วงหน้าค่าวัสดุ เว้นว่างหากไม่คิด",
  },
  annualRate: { en: "Interest a year", vi: "Lãi suất năm", th: "ดอกเบี้ยต่อปี" },
  daysOut: {
    en: "Time until the buyer pays",
    vi: "Thời gian đến khi khách trả tiền",
    th: "ระยะเวลาจนผู้ซื้อชำระ",
  },
  bankCharges: { en: "Bank charges", vi: "Phí ngân hàng", th: "ค่าธรรมเนียมธนาคาร" },
} satisfies Words;
