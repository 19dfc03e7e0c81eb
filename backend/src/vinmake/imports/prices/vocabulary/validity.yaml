# Words that say when prices hold. The longest term wins.
valid: >-
  valid, validity, expiry, expire, expires, expiring, expiration, expires after, not valid after, good for, hiệu lực, hết hạn,
  có giá trị, thời hạn báo giá, ยืนราคา, ใช้ได้, หมดอายุ, 有效期, 有效期限, 有效, 有効, 有効期限, 有効期間, 効力, 유효, 유효기간, validade, válido, válida,
  válidos, validez, vigencia, vigente, vencimiento, validità, validi, valido, scadenza, geçerlilik, geçerli, geçerlidir, gültig,
  gültigkeit, validité, valable, valables, berlaku, ważny, ważne, ważna, ważność, obowiązuje, geldig, geldigheid
# A date straight after one of these is a first day, unless `end` stands between.
effective: >-
  effective, with effect, takes effect, take effect, in effect, w e f, wef, applicable, apply, applies, áp dụng, มีผล, 生效, 执行,
  適用, 적용
pricing: >-
  price, prices, pricing, price list, rates, offer, quote, quotation, giá, báo giá, bảng giá, ราคา, ใบเสนอราคา, 价格, 报价, 價格, 報價,
  価格, 見積, 가격, 견적, preise, prix, precios, preços, prezzi, fiyatlar, harga, ceny, prijzen
# Other things that begin and expire.
other: >-
  certificate, certificates, certification, licence, license, discount, discounts, promotion, surcharge, bank, account, exchange rate,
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
coming: next, q, quarter, new year, tet, tết, đầu, quý, năm, ต้น, ปี, 下
filler: >-
  the, of, on, for, within, is, are, this, our, only, period, st, nd, rd, th, trong, vòng, này, là, có, ภายใน, 内, 为, 為, 間, 간, zum, le, el, il,
  de, por, per, pour, für, selama, tarihine, tarihinden
