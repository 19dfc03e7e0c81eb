# What a buyer's answer to a quotation says, in English, Vietnamese and Thai.
won:
  [
    we accept, accepted, accept your, accept the, is acceptable, we agree, agreed, we confirm, confirmed,
    confirm the order, confirm our order, confirm this order, is approved, are approved, we approve, go ahead,
    please proceed, let's proceed, like to proceed, happy to proceed, will proceed, purchase order, PO, P.O,
    placing, place the order, place an order, place our order, order is yours, it's a deal, we have a deal,
    is fine, are fine, is ok, is okay, works for us, we'll take, we will take, won, awarded, proforma invoice,
    send the PI, send us the PI, đồng ý, chấp nhận, xác nhận đơn, xác nhận đặt, chốt đơn, chốt giá,
    đơn đặt hàng, trúng, thắng, ตกลง, ยืนยันคำสั่งซื้อ, ยืนยันออเดอร์, ใบสั่งซื้อ, ยอมรับ, ได้งาน, approved,
    good to go, green light, go for it, please book, book the, ordering, we order, signed off, chốt, lên đơn,
    đặt hàng, ยืนยันสั่ง, สั่งซื้อ, ขอสั่ง, อนุมัติ, award you, lock in, lock it in, put us down for,
    sign off, duyệt rồi, bên em lấy, to confirm both, to confirm the order, to confirm our order,
    confirm both, POs, awarded to you,
  ]
lost:
  [
    went with, gone with, going with another, going with a different, go with another, go with a different,
    placed elsewhere, order elsewhere, placed with another, placed the order with,
    place the order with another, awarded to another, given to another, chosen another, chose another,
    chosen a different, selected another, selected a different, stay with our current,
    staying with our current, unsuccessful, not been successful, not successful, not been selected,
    not selected, will not be proceeding, won't be proceeding, not to proceed, not be moving forward,
    have to pass, we will pass, we'll pass, decline your, we lost it, lost it, lost the order, lost on, lost to, as lost, is lost, was lost, no go, chọn nhà cung cấp khác,
    chọn nhà máy khác, chọn bên khác, đặt bên khác, đặt nơi khác, mất đơn, thua, เลือกโรงงานอื่น,
    เลือกเจ้าอื่น, เลือกซัพพลายเออร์รายอื่น, สั่งกับเจ้าอื่น, เสียงาน, ไม่ได้งาน, not be taking up,
    not be going ahead, not going ahead with you, not be placing, not place the order, won't be placing,
    pass on, turn down, reject, rejected, decline, declined, sourced elsewhere, produce elsewhere,
    gone elsewhere, went elsewhere, từ chối,
  ]
dropped:
  [
    dropped, drop the style, drop this style, dropping, cancelled, canceled, cancel the, cancel this,
    cancelling, canceling, shelved, discontinued, no longer need, no longer required, no longer in,
    cut from the, removed from the range, out of the range, out of the collection, hủy, huỷ, bỏ mẫu, bỏ mã,
    không làm nữa, ยกเลิก, ไม่ผลิตแล้ว, decided not to do, decided not to make, decided not to run, forget,
    scrapped, axed, pulled, taken out of, off the line, off the range, not in the range,
    not in the collection, cut from, killed, ngừng, ตัดออก, stopped, will not be produced, not produce,
  ]
# A sentence with one of these decides nothing.
unsure:
  [
    if, unless, otherwise, provided, as long as, once, before, until, would, could, might, may, subject to,
    hope, whether, or we, nếu, sau khi, trước khi, có thể, ถ้า, หาก, อาจ,
  ]
denial:
  [not, "no", cannot, can't, unable, haven't, hasn't, isn't, don't, won't, yet, không, chưa, ไม่]
# What is confirmed or approved here is not an order.
not_the_order:
  [
    receipt, sample, samples, lab dip, lab dips, swatch, swatches, strike off, meeting, call, visit, artwork,
    fit, đã nhận, mẫu thử, ตัวอย่าง, last season, last order, last year, packing list, QC, inspection,
    invoice no,
  ]
haggling:
  [
    too high, too expensive, expensive, bit high, little high, rather high, quite high, high side,
    over budget, above our, over our, better price, best price, do better, sharpen, improve, discount, lower,
    reduce, come down, counter, counter-offer, countered, target, match, revisit, review the price,
    review your price, requote, re-quote, reprice, revise, cao quá, hơi cao, quá cao, giảm giá, giá tốt hơn,
    báo giá lại, báo lại giá, แพง, สูงไป, สูงเกินไป, ลดราคา, เสนอราคาใหม่, higher than, much higher,
    more than we, too much, too steep, steep, pricey, very best, last price, bottom price, rock bottom,
    review again, look again, another look, not competitive, uncompetitive, cheaper, flexibility, room on,
    move on the price, negotiate, recost, re-cost, xem lại giá, đắt, ราคาสูง, ขอราคา, updated quote,
    updated quotation, update the quote, update the quotation, new quote, new quotation, revised quote,
    revised quotation, what would, price on, price for, lead time, meet me, meet us, would accept,
    could accept, in the quotation, in the quote,
  ]
cut:
  [
    "off", discount, lower, less, reduce, reduced, reduction, cut, down, cheaper, decrease, drop, shave, giảm,
    bớt, chiết khấu, ลด, ส่วนลด, better, sharper, knock, take, under, below, improvement, out of, need,
  ]
not_a_cut:
  [
    deposit, advance, down payment, tolerance, cotton, organic, polyester, wool, linen, elastane, spandex,
    viscose, nylon, recycled, shrinkage, commission, duty, VAT, quantity, qty, volume, cọc, số lượng, มัดจำ, จำนวน,
  ]
cents: [cents, cent, c, ct, cts, pence, p, xu, เซนต์]
price_leads:
  [
    at, "@", to, target, price, do, need, pay, offer, is, of, match, meet, giá, còn, xuống, ราคา, เหลือ,
    reach, get to, around, ตัวละ,
  ]
measures:
  [
    pcs, pc, pieces, piece, units, sets, garments, days, day, weeks, week, months, gsm, g, kg, cm, mm, m, oz,
    yd, colours, colors, sizes, am, pm, jan, january, feb, february, mar, march, apr, april, may, jun, june, jul,
    july, aug, august, sep, sept, september, oct, october, nov, november, dec, december, th, st, nd, rd, cái,
    chiếc, bộ, ngày, tuần, tháng, ตัว, ชิ้น, วัน,
  ]
former: [from, instead of, rather than, "not", was, từ, thay vì, จาก, แทน]
replacing:
  [
    instead, now, increase, increased, increasing, raise, raised, reduce, reduced, reducing, decrease, decreased,
    change, changed, changes, dropped, cut, gone up, goes up, gone down, revised, updated, final, only, tăng,
    giảm, đổi, thay, เพิ่มเป็น, ลดเหลือ, เปลี่ยน,
  ]
beside:
  [
    also, as well, alternative, alternatively, second option, another option, an option, both, in addition,
    for comparison, side by side, thêm phương án, báo thêm, cả hai, อีกแบบ, อีกตัวเลือก, ทั้งสอง,
  ]
validity:
  [
    extend, extension, validity, still valid, valid until, valid till, hold the price, hold your price,
    keep the price, keep the quote, keep the offer, expired, expires, gia hạn, hiệu lực, giữ giá, ขยายเวลา,
    ยืนราคา, หมดอายุ, hold the prices, hold these prices, hold your prices, hold the quote, hold the offer,
    keep the prices, keep your offer, keep it open, remain valid, stay valid, valid for, lapse, lapsed,
    lapses, runs out, run out, expire, expiry, honour, honor,
  ]
days: [days, day, ngày, วัน]
weeks: [weeks, week, tuần, สัปดาห์]
months: [months, month, tháng, เดือน]
changing:
  [
    change, changed, changing, switch, switched, swap, replace, replaced, instead, add, added, adding, remove,
    removed, without, upgrade, heavier, lighter, alternative, option, đổi, thay, thêm, bỏ, เปลี่ยน, เพิ่ม,
    เอาออก, recost, re-cost, requote, now wants, now want, now requires, now require, substitute, drop the,
    delete, use, using, version, swapping, moving to,
  ]
garment_parts:
  [
    fabric, cloth, shell, lining, gsm, cotton, polyester, wool, linen, viscose, nylon, zip, zipper, button,
    buttons, print, embroidery, wash, pocket, pockets, hood, label, labels, trim, trims, vải, lót, khóa, khoá,
    nút, cúc, thêu, ผ้า, ซับใน, ซิป, กระดุม, ปัก, wadding, padding, filling, recycled, organic, rib, collar,
    cuff, cuffs, snap, snaps, polybag, hangtag, packing, sleeve, sleeves,
  ]
pack:
  [
    tech pack, techpack, tech-pack, pack, TP, spec, specs, specification, BOM, revised, revision, rev, updated,
    new version, v2, v3, tài liệu kỹ thuật, bản sửa, bản mới, cập nhật, เทคแพ็ค, ฉบับแก้ไข, ฉบับใหม่,
  ]
joints: [and, but, while, whereas, và, nhưng, còn với, และ, แต่, ส่วน]
# With a word of `others` and one of `given`, the order has gone to a rival.
rivals:
  [
    supplier, vendor, factory, manufacturer, maker, source, competitor, xưởng, nhà máy, nhà cung cấp, bên,
    โรงงาน, ซัพพลายเออร์, เจ้า,
  ]
others:
  [
    another, other, different, existing, current, usual, regular, local, cheaper, our, competitor, khác, อื่น,
    a supplier, a factory, a vendor,
  ]
given:
  [
    placed, placing, went to, gone to, goes to, going to a, going to our, gave, given, awarded, chose, chosen,
    selected, staying, booked, signed, ordered from, chốt, đã đặt, đã chọn, đã giao, เลือก, สั่ง,
  ]
every_style:
  [
    both, all styles, all items, everything, the two styles, whole order, cả hai, tất cả, ทั้งสอง, ทั้งหมด,
  ]
# A price beside one of these is not asked for.
other_prices:
  [
    last year, last season, last time, we paid, retail, retails, RRP, sell it, sells at, freight, năm ngoái,
    mùa trước, ปีที่แล้ว, disregard, ignore,
  ]
further:
  [
    by, more, another, further, extra, additional, thêm, อีก,
  ]
# A number is a quantity only in a sentence with one of these, or with a style.
counting:
  [
    pcs, pc, pieces, units, sets, garments, qty, quantity, quantities, volume, order, quote, requote, price,
    tier, MOQ, cái, chiếc, bộ, số lượng, ตัว, ชิ้น, จำนวน,
  ]
