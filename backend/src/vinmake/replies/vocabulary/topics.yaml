# The words that say what a figure near them is about.
unit_price: [unit price, unit prices, unit cost, price per piece, price per unit, price per garment, đơn giá,
  giá mỗi, ตัวละ, ชิ้นละ, ราคาต่อตัว, ราคาต่อหน่วย]
total: [total, totals, totalling, total price, total cost, order value, amount, in all, tổng, tổng giá, thành tiền,
  ยอดรวม, ราคารวม, รวมเป็นเงิน, รวมทั้งสิ้น, จำนวนเงิน]
price: [price, prices, priced, pricing, cost, costs, quote, quoted, offer, giá, báo giá, ราคา]
quantity: [quantity, quantities, qty, số lượng, sl, จำนวน]
deposit: [deposit, down payment, downpayment, advance, upfront, up front, prepayment, đặt cọc, cọc, tạm ứng,
  trả trước, มัดจำ, ล่วงหน้า]
balance: [balance, remaining, remainder, the rest, against, còn lại, ส่วนที่เหลือ, ที่เหลือ]
payment: [payment, pay, payable, t/t, l/c, thanh toán, ชำระ]
vat: [vat, gtgt, thuế suất, ภาษีมูลค่าเพิ่ม, อัตราภาษี]
lead_time: [lead time, lead times, lead-time, leadtime, production, produce, deliver, delivery, delivered, ship,
  ex-factory, ready, sản xuất, giao hàng, giao trong, giao sau, ผลิต, ส่งมอบ, ส่งของ, ส่งสินค้า]
validity: [valid, validity, expire, expires, expiry, good until, good for, good through, stands, hold, holds,
  open until, open through, stand until, firm until, hiệu lực, hết hạn, giữ giá, có giá trị, ยืนราคา, มีผล, หมดอายุ, ใช้ได้ถึง]
issue: [dated, issued, ngày báo giá, ลงวันที่]
# Back to the order itself, after a word about something else.
bulk: [bulk, main order, đại trà, hàng loạt, ผลิตจริง]
# Things that the PDF says nothing about.
aside: [sample, samples, sampling, proto, prototype, swatch, swatches, lab dip, lab dips, strike-off, strike off,
  courier, postage, dhl, fedex, freight, shipping cost, transit, by sea, by air, sailing, duty, insurance, test, tests,
  testing, inspection, audit, fee, fees, charge, charges, surcharge, upcharge, extra, add, adds, additional, save,
  saves, discount, rebate, mould, mold, screen, setup, set-up, tooling, pattern, moq, minimum, minimums, capacity,
  a month, per month, per day, carton, cartons, per box, container, tolerance, shrinkage, target, budget, last year,
  last season, previous, previously, exchange rate, per metre, per meter, per yard, per kg, holiday, closed,
  more, less, consumption, call, meeting, định mức, cao hơn, thấp hơn, แพงกว่า, ถูกกว่า,
  cannot offer, can't offer, do not offer, don't offer, unable to offer, cannot do, can't do, separately, on request,
  may mẫu, hàng mẫu, làm mẫu, gửi mẫu, giá mẫu, mẫu thử, mẫu vải, sản xuất mẫu, phí, phụ thu, cước, vận chuyển,
  kiểm nghiệm, tối thiểu, công suất, mỗi thùng, dung sai, chiết khấu, cộng thêm, mục tiêu, tỷ giá, nghỉ, báo riêng,
  ตัวอย่าง, ค่าส่ง, ค่าขนส่ง, ค่าธรรมเนียม, ค่าทดสอบ, ค่าบล็อก, ขั้นต่ำ, กำลังการผลิต, กล่องละ, ส่วนลด, เพิ่มอีก, คิดเพิ่ม, เป้าหมาย,
  อัตราแลกเปลี่ยน, วันหยุด]

# After one of these, an aside or VAT only qualifies the figure: "60 days after sample approval".
qualifiers: [after, from, upon, following, including, includes, include, incl, incl., inclusive of, excluding,
  excludes, exclude, excl, excl., before, with, without, plus, no, gồm, sau khi duyệt, từ khi duyệt, trước,
  sau, รวม, หลังอนุมัติ, หลังจากอนุมัติ, ก่อน]
fillers: [the, your, all, pp, fit, lab, approved, approval of, thuế]
# Their full stop ends no sentence.
abbreviations: [approx., incl., excl., e.g., i.e., no., ref., ca., est.]
conjunctions: [and, but, while, whereas, và, nhưng, còn, และ, แต่, ส่วน]
equals: [is, are, ":", "=", là, คือ]
# A number before one of these counts nothing: "the price is 25 for this style".
links: [for, per, on, at, if, and, but, now, net, only, including, with, cho, và, nếu, สำหรับ, ค่ะ, ครับ]
