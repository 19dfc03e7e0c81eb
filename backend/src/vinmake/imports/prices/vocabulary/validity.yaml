# Words that say when prices hold. The longest term wins.
valid: >-
  valid, validity, vld, exp date, lapse, lapses, expiry, expire, expires, expiring, expiration, expires after, not valid after, not valid beyond, good for, valid for a period of, hiệu lực, hết hạn,
  có giá trị, thời hạn báo giá, ยืนราคา, ใช้ได้, หมดอายุ, มีอายุ, 有效期, 有效期限, 有效, 有効, 有効期限, 有効期間, 効力, 유효, 유효기간, validade, válido, válida,
  válidos, validez, vigencia, vigente, vigentes, válidas, valide, vencimiento, validità, validi, valido, scadenza, geçerlilik, geçerli, geçerlidir, gültig,
  gültigkeit, validité, valable, valables, berlaku, ważny, ważne, ważna, ważność, obowiązuje, geldig, geldigheid
# A date straight after one of these is a first day, unless `end` stands between.
effective: >-
  effective, with effect, takes effect, take effect, in effect, w e f, wef, applicable, apply, applies, áp dụng, มีผล, 生效, 执行,
  適用, 적용
# Everyday words, which tell of validity only beside one of `pricing`.
lasting: >-
  firm, fixed, locked, frozen, guaranteed, hold, holds, held, keep, kept, maintain, maintained, honour, honor, honoured, honored, stand,
  stands, remain, remains, unchanged, good, available, open, period, giữ, cố định, không đổi, duy trì, คง, 维持, 維持, 保持, 不变, 不變, 锁定,
  据え置き, 유지, fest, fermes, firmes, fissi, sabit, tetap
pricing: >-
  price, prices, pricing, price list, list, listino, qtn, rates, offer, quote, quotation, quoted, 单价, 單價, 単価, 단가, angebot, offre, oferta, offerta, teklif, penawaran, fiyat, precio, prezzo, preis, giá, báo giá, bảng giá, ราคา, ใบเสนอราคา, 价格, 报价, 價格, 報價,
  価格, 見積, 가격, 견적, preise, prix, precios, preços, prezzi, fiyatlar, harga, ceny, prijzen
# Other things that begin and expire.
other: >-
  l/c, letter of credit, certificate, certificates, certification, licence, license, discount, discounts, promotion, surcharge, bank, account, exchange rate,
  closed, holiday, chứng nhận, chứng chỉ, chiết khấu, khuyến mãi, tài khoản, tỷ giá, nghỉ, ใบรับรอง, ส่วนลด, โปรโมชั่น, บัญชี, หยุด, 证书, 折扣,
  汇率, 放假
start: >-
  from, since, as of, as from, starting, after, từ, kể từ, ตั้งแต่, จาก, นับจาก, นับแต่, เริ่ม, 自, 从, 從, desde, a partir, dal, dall, ab, vom,
  von, du, à partir, à compter, mulai, sejak, dari, od, vanaf, van
end: >-
  until, till, til, through, thru, up to, before, good until, đến, tới, hết, ถึง, 至, 到, 截止, até, hasta, fino, bis, jusqu, sampai,
  hingga, s/d, do, tot, t/m
# These stand after their date.
start_after: itibaren, 起, 부터, より, から
end_after: kadar, 止, 까지, まで
between: to, -, ~, al, au, a
dated: >-
  date, dated, issued, issue, ngày báo giá, ngày lập, วันที่, 日期, 日付, data, fecha, tarih, datum, tanggal, 일자, 날짜, 작성일, 発行日, 發行日,
  date d émission
# No last day is meant.
open: >-
  further notice, further advice, stocks last, stock lasts, thông báo mới, báo giá mới, จนกว่า, 另行通知, auf widerruf, auf weiteres,
  nouvel ordre, nuevo aviso, novo aviso
# A time that is named without its day.
coming: next, q, quarter, season, year, new year, 底, 末, 春节, สิ้น, cuối, tet, tết, đầu, quý, năm, ต้น, ปี, 下
filler: >-
  the, of, on, for, within, is, are, this, these, our, all, above, note, notes, remark, remarks, terms, ghi chú, lưu ý, thời gian, thời hạn, หมายเหตุ, กำหนด, 以上, 本, 备注, only, monday, tuesday, wednesday, thursday, friday, saturday, sunday, st, nd, rd, th, trong, vòng, này, là, có, ภายใน, 内, 为, 為, 間, 간, zum, le, el, il,
  de, por, per, pour, für, selama, tarihine, tarihinden
