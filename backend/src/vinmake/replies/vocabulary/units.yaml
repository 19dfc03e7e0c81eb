garments: [pcs, pc, pce, pces, piece, pieces, unit, units, garment, garments, sets, pairs,
  chiếc, cái, sản phẩm, sp, bộ, áo, quần, váy, ตัว, ชิ้น, ชุด]
days: [day, days, calendar days, ngày, วัน]
weeks: [week, weeks, wk, wks, tuần, สัปดาห์, อาทิตย์]
months: [month, months, tháng, เดือน]
working_days: [working days, working day, business days, business day, ngày làm việc, วันทำการ]
percent: ["%", ％, percent, per cent, pct, phần trăm, เปอร์เซ็นต์]
measures: [gsm, g, gr, kg, kgs, oz, cm, mm, m, metres, meters, yd, yds, yards, inch, inches, cbm, hours, hrs, am, pm,
  colours, colors, colourways, sizes, styles, samples, cartons, mét, màu, mẫu, thùng, giờ, bộ mẫu, áo mẫu,
  ตัวอย่าง, สี, แบบ, เมตร, หลา, นิ้ว, ซม., กรัม, แกรม, กล่อง, ชั่วโมง]
thousand: [k, thousand, nghìn, ngàn, พัน]
million: [million, triệu, ล้าน]
range: [to, đến, tới, ถึง]
each: [each, ea, apiece, a piece, a unit, mỗi chiếc, mỗi cái, một chiếc, một cái]
per: [/, per, mỗi, ต่อ]
revision: [revision, rev, rev., phiên bản, ฉบับที่]
