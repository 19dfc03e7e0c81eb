import type { Words } from "@/lib/words";

export const words = {
  hint: {
    en: "Labour is sewing minutes × cost per minute ÷ efficiency. Each cost asks for what is empty here.",
    vi: "Nhân công = số phút may × chi phí mỗi phút ÷ hiệu suất. Mục nào để trống sẽ được hỏi khi tính giá thành.",
    th: "ค่าแรง = นาทีเย็บ × ต้นทุนต่อนาที ÷ ประสิทธิภาพ ช่องที่ว่างจะถูกถามตอนคิดต้นทุน",
  },
  costPerMinute: { en: "Cost per minute", vi: "Chi phí mỗi phút", th: "ต้นทุนต่อนาที" },
  usual: { en: "Usual efficiency", vi: "Hiệu suất thông thường", th: "ประสิทธิภาพปกติ" },
  bands: { en: "Efficiency by order size", vi: "Hiệu suất theo cỡ đơn hàng", th: "ประสิทธิภาพตามขนาดคำสั่งซื้อ" },
  bandsHint: {
    en: "An order smaller than all of these takes the usual efficiency.",
    vi: "Đơn hàng nhỏ hơn mọi mức này dùng hiệu suất thông thường.",
    th: "คำสั่งซื้อที่เล็กกว่าทุกขั้นจะใช้ประสิทธิภาพปกติ",
  },
  add: { en: "Add an order size", vi: "Thêm cỡ đơn hàng", th: "เพิ่มขนาดคำสั่งซื้อ" },
  empty: {
    en: "Every order takes the usual efficiency. Add an order size if long runs sew faster.",
    vi: "Mọi đơn hàng dùng hiệu suất thông thường. Hãy thêm cỡ đơn hàng nếu đơn lớn may nhanh hơn.",
    th: "ทุกคำสั่งซื้อใช้ประสิทธิภาพปกติ เพิ่มขนาดคำสั่งซื้อหากล็อตใหญ่เย็บได้เร็วกว่า",
  },
  from: { en: "From this many garments", vi: "Từ số sản phẩm", th: "ตั้งแต่จำนวน (ตัว)" },
  efficiency: { en: "Efficiency", vi: "Hiệu suất", th: "ประสิทธิภาพ" },
} satisfies Words;
