# A request repeats a BOM's words only if they are here, in the glossary or in the BOM reader's names of materials.
# Any other word could be a brand. Add the trade's words freely, and never a buyer's.
trade: >-
  front back inner outer waist pocket cuff export fly hem hood neck placket side sleeve waistband
  and with or x gsm g gr m cm mm oz yd in inch l d t s ne nm tex denier ply no size width weight wide long length thick thickness
  micron mic hole holes way end dtm dyed dye yarn piece solid stripe striped check melange marl heather brushed peached combed carded
  ring spun core compact slub mercerised mercerized washed coated coating laminated bonded finish matt matte shiny antique nickel
  gunmetal silver gold rubber silicone resin urea pu pvc pe pp opp ldpe hdpe tpu eva dwr damask herringbone cotton flat round braided
  shank sew through auto lock autolock teeth moulded molded double single centre center fold folded loop cut heat seal self adhesive
  clear card board kraft corrugated wall recycled fsc bci oeko ykk sbs coats gütermann light dark natural ecru ivory cream off olive
  khaki brown pink yellow orange purple charcoal indigo burgundy sand stone camel teal khổ màu định lượng rộng dài dày sợi số lỗ lớp
  nhuộm trơn sọc bóng mờ สี กว้าง ยาว หนา หน้ากว้าง แกรม นิ้ว ซม มม เบอร์
currencies:
  USD: [usd, us$, us dollars, us dollar, đô la mỹ, ดอลลาร์สหรัฐ]
  VND: [vnd, vnđ, đồng, dong, đ, ₫]
  THB: [thb, baht, บาท, ฿]
  EUR: [eur, euros, euro, €]
  GBP: [gbp, £]
  CNY: [cny, rmb, yuan, 元, หยวน]
  HKD: [hkd, hk$]
  TWD: [twd, ntd, nt$]
  SGD: [sgd, s$]
  INR: [inr, ₹]
  JPY: [jpy]
  KRW: [krw, ₩]
  IDR: [idr]
# Signs that several currencies share. The mail or the book must say which is meant.
signs:
  $: [USD, HKD, TWD, SGD]
  ¥: [CNY, JPY]
units:
  m: [m, mtr, mtrs, meter, meters, metre, metres, mét, met, เมตร, 米]
  yd: [yd, yds, y, yard, yards, หลา, 码]
  kg: [kg, kgs, kilo, kilogram, ký, kí, กิโลกรัม, กิโล, กก, โล, 公斤]
  pc: [pc, pcs, piece, pieces, ea, each, unit, cái, chiếc, sợi, ชิ้น, อัน, เส้น, เม็ด, ใบ, ตัว, 个, 条]
  pair: [pair, pairs, pr, đôi, cặp, คู่]
  set: [set, sets, bộ, ชุด]
  dozen: [dozen, doz, dz, tá, โหล]
  gross: [gross, grs, กุรุส, กรอส]
  thousand: [thousand]
  cone: [cone, cones, ống, côn, หลอด]
  roll: [roll, rolls, cuộn, ม้วน]
  carton: [carton, cartons, ctn, thùng, ลัง]
per: [/, per, mỗi, ต่อ]
# These mean "per" only after a currency.
one: [a, một]
each: [each, apiece]
thousands: [k, nghìn, ngàn]
between: [-, –, "~", to, đến, tới, ถึง]
joins: [and, while, và, còn, และ, ส่วน]
moq: [moq, minimum order, minimum, min order, tối thiểu, ขั้นต่ำ]
per_colour: [per colour, per color, /colour, /color, /col, mỗi màu, /màu, ต่อสี, /สี]
lead_time: [lead time, leadtime, delivery in, ready in, giao hàng, giao trong, ส่งของ, ระยะเวลาผลิต, ผลิต]
valid: [valid, validity, hiệu lực, áp dụng đến, ยืนราคา, ใช้ได้ถึง, มีผลถึง]
days: [days, day, ngày, วัน]
weeks: [weeks, week, tuần, สัปดาห์]
# An amount beside one of these is probably not a material's price.
charges: [surcharge, freight, shipping, courier, fee, charge, total, invoice, deposit, balance, payment, paid, overdue, discount,
  extra, phí, phụ thu, tổng, hóa đơn, hoá đơn, thanh toán, đặt cọc, công nợ, ค่าส่ง, ค่าขนส่ง, ค่าธรรมเนียม, ยอด, มัดจำ, ใบแจ้งหนี้, ส่วนลด]
# The figure is a step or an earlier price, as in "up by 0.10".
changes: [up by, down by, increase by, increased by, increase of, rise by, reduced by, was, last year, old price, tăng thêm, giảm,
  giá cũ, เพิ่มขึ้น, ขึ้นอีก, ลดลง, ราคาเดิม]
with_tax: [incl. vat, incl vat, including vat, include vat, includes vat, vat included, đã bao gồm vat, đã gồm vat, đã có vat, รวม vat, รวมภาษี]
negations: [not, không, chưa, ไม่]
item: [item, line, "no.", "#", mục, số, ข้อ, รายการที่]
# They name no material.
filler: >-
  the our your a an is are be will would can we you it this that these for of at to on in price prices priced cost costs now new best
  offer quote quoted please pls ok yes as follows below and dear hi thanks thank only unit fob exw cif net from
  giá đơn là của cho bên em anh chị ạ nhé mới báo hiện nay tại ราคา ครับ ค่ะ คะ อยู่ที่
