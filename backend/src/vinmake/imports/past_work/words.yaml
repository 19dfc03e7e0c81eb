# Lists are split at commas, and compared without case, accents, spaces and punctuation.
# A heading must consist wholly of one field's words and of qualifiers, so "Target price" is no price.
clients:
  name: >-
    name, client, client name, customer, customer name, buyer, buyer name, company, company name, account,
    account name, organisation, organization, khách hàng, tên khách hàng, tên kh, tên, công ty, tên công ty,
    tên đơn vị, ลูกค้า, ชื่อลูกค้า, บริษัท, ชื่อบริษัท, ชื่อ
  aliases: >-
    alias, aliases, short name, other name, other names, also known as, aka, brand, brands, trading name,
    tên viết tắt, tên khác, tên giao dịch, thương hiệu, ชื่อย่อ, ชื่ออื่น, แบรนด์
  domains: >-
    domain, domains, mail domain, mail domains, email domain, website, web, url, tên miền, trang web, โดเมน,
    เว็บไซต์
  address: >-
    address, billing address, postal address, company address, street, city, postcode, postal code, zip,
    zip code, country, địa chỉ, thành phố, quốc gia, ที่อยู่, จังหวัด, รหัสไปรษณีย์, ประเทศ
  domestic: domestic, local, market, trong nước, nội địa, thị trường, ในประเทศ, ตลาด
  contact: >-
    contact, contacts, contact name, contact person, attn, attention, pic, người liên hệ, liên hệ,
    tên người liên hệ, ผู้ติดต่อ, ชื่อผู้ติดต่อ
  email: >-
    email, emails, mail, email address, contact email, customer email, client email, buyer email, thư điện tử, địa chỉ email, email liên hệ, อีเมล, อีเมล์,
    อีเมลผู้ติดต่อ
quotations:
  number: >-
    quotation, quotation no, quotation number, quotation ref, quotation id, quote no, quote number, quote ref,
    quote id, quote, qtn no, offer no, số báo giá, số bg, mã báo giá, เลขที่, เลขที่ใบเสนอราคา, เลขที่เอกสาร
  quoted_on: >-
    date, quote date, quotation date, date quoted, quoted on, date sent, sent on, issue date, issued, ngày,
    ngày báo giá, ngày bg, ngày gửi, วันที่, วันที่เสนอราคา, วันที่เอกสาร
  client: >-
    client, client name, customer, customer name, buyer, buyer name, company, khách hàng, tên khách hàng, khách,
    tên kh, công ty, ลูกค้า, ชื่อลูกค้า, บริษัท
  style_ref: >-
    style, style no, style ref, style number, style code, article, article no, art no, item code, item no, model,
    product code, mã hàng, mã sp, mã sản phẩm, mã style, รหัสสินค้า, รหัสสไตล์, รหัสแบบ, สไตล์, รุ่น
  description: >-
    description, style name, style description, item, item description, product, product name, garment, mô tả,
    tên hàng, tên sản phẩm, sản phẩm, diễn giải, รายการ, รายละเอียด, สินค้า, ชื่อสินค้า
  category: category, garment type, product type, type, loại hàng, chủng loại, loại sản phẩm, ประเภท, ประเภทสินค้า
  quantity: quantity, qty, order qty, order quantity, pcs, pieces, units, số lượng, sl, จำนวน, จำนวนสั่ง
  unit: unit, uom, unit of measure, đvt, đơn vị, đơn vị tính, หน่วย, หน่วยนับ
  price: >-
    price, unit price, quoted price, selling price, offer price, fob, cif, cfr, exw, ddp, đơn giá, giá, giá chào,
    giá bán, giá báo, ราคา, ราคาต่อหน่วย, ราคาเสนอ, ราคาขาย
  currency: currency, curr, cur, ccy, tiền tệ, loại tiền, đơn vị tiền, đơn vị tiền tệ, สกุลเงิน
  incoterm: >-
    incoterm, incoterms, term, terms, price term, price terms, delivery term, delivery terms, trade term,
    điều kiện, điều kiện giao hàng, đk giao hàng, เงื่อนไข, เงื่อนไขการส่งมอบ
  named_place: port, place, named place, cảng, nơi giao, nơi giao hàng, ท่าเรือ, สถานที่ส่งมอบ
  valid_until: >-
    valid until, valid to, valid till, validity, expiry, expires, expiry date, hiệu lực, hiệu lực đến, hết hạn,
    ngày hết hạn, ยืนราคา, ยืนราคาถึง, ใช้ได้ถึง, วันหมดอายุ
  unit_cost: cost, unit cost, true cost, our cost, giá thành, giá vốn, ต้นทุน, ต้นทุนต่อหน่วย
  outcome: outcome, result, status, won lost, kết quả, trạng thái, tình trạng, ผล, ผลลัพธ์, สถานะ
  reason: reason, reason lost, lost reason, why lost, lý do, เหตุผล, สาเหตุ
qualifiers: >-
  1, 2, 3, 4, 5, per, in, pc, pcs, piece, unit, each, cái, chiếc, sp, ต่อ, ตัว, ชิ้น, หน่วย, dd mm yyyy, dd mm yy,
  mm dd yyyy, mm dd yy, yyyy mm dd, พ.ศ., y n, yes no, usd, us, eur, gbp, vnd, thb, cny, rmb, jpy, aud, cad, đồng, บาท
garments: pc, pcs, piece, pieces, unit, units, each, ea, set, sets, cái, chiếc, sp, bộ, ตัว, ชิ้น, ชุด
days: day, days, ngày, วัน
totals: total, totals, grand total, subtotal, sum, tổng, tổng cộng, cộng, รวม, รวมทั้งสิ้น, ยอดรวม
notes: note, notes, remark, remarks, prepared by, printed, exported, generated, source, ghi chú, người lập, หมายเหตุ
nothing: n/a, na, none, nil, null, không có, ไม่มี
domestic:
  "yes": "yes, y, true, 1, x, ✓, ✔, domestic, local, có, trong nước, nội địa, ใช่, ในประเทศ"
  "no": "no, n, false, 0, export, overseas, foreign, không, xuất khẩu, nước ngoài, ไม่, ไม่ใช่, ส่งออก, ต่างประเทศ"
outcomes:
  won: >-
    won, win, ordered, order placed, order confirmed, accepted, po received, thắng, trúng, đã chốt, chốt đơn,
    có đơn, đã đặt hàng, thành công, ได้งาน, ชนะ, สั่งซื้อแล้ว
  lost: lost, lose, rejected, thua, trượt, mất đơn, không trúng, thất bại, ไม่ได้งาน, แพ้
  dropped: dropped, cancelled, canceled, withdrawn, hủy, đã hủy, ยกเลิก
  open: >-
    open, pending, waiting, sent, quoted, expired, no reply, negotiating, in progress, đang chờ, chờ, chờ phản hồi,
    đã gửi, hết hạn, đang đàm phán, รอ, รอผล, รอตอบ, ส่งแล้ว, หมดอายุ
# Beside these, any ISO code is understood. A sign of several currencies is asked about.
currencies:
  "us$": [USD]
  "$": [USD, AUD, CAD, HKD, NZD, SGD, TWD, MXN]
  "€": [EUR]
  euro: [EUR]
  "£": [GBP]
  "¥": [JPY, CNY]
  rmb: [CNY]
  "₫": [VND]
  đ: [VND]
  vnđ: [VND]
  đồng: [VND]
  "฿": [THB]
  baht: [THB]
  บาท: [THB]
incoterms: { CNF: CFR, "C&F": CFR, EX WORKS: EXW, EX-WORKS: EXW, DDU: DAP }
