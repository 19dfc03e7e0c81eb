# The words around a price or a quantity. Case, accents and punctuation do not matter, and the longest term wins.
currency:
  USD: usd, us$, us $, u$s, u$, $us, usd$, us dollar, us dollars, u s dollars, đô la mỹ, 美元, 美金, 米ドル, ดอลลาร์สหรัฐ, abd doları, dolar, dólares americanos
  EUR: eur, €, euro, euros, avro, 欧元, 歐元, ユーロ, 유로, ยูโร
  GBP: gbp, £, sterling, pounds sterling
  VND: vnd, vnđ, ₫, việt nam đồng, đồng việt nam
  THB: thb, ฿, baht, บาท
  CNY: cny, rmb, cn¥, rmb¥, yuan, 人民币, 人民幣, 人民元, nhân dân tệ, หยวน
  JPY: jpy, jp¥, yen, 円, 日元, 日本円
  KRW: krw, ₩, 원화
  IDR: idr, rp, rupiah
  INR: inr, ₹, indian rupees
  TRY: tl, ₺, türk lirası, lira
  BRL: brl, r$, reais
  HKD: hkd, hk$, hong kong dollars, 港币, 港幣, 港元
  TWD: twd, ntd, nt$, 新台幣, 新臺幣, 台幣, 台币
  MXN: mxn, mx$, pesos mexicanos
  COP: col$, pesos colombianos
  SGD: sgd, s$, singapore dollars
  AUD: aud, a$, au$, australian dollars
  CAD: c$, ca$, canadian dollars
  NZD: nzd, nz$
  PEN: soles
  CHF: chf
  PKR: pkr
  BDT: bdt, tk, taka, ৳
  LKR: lkr
  MYR: myr, rm, ringgit
  PHP: php, ₱
  PLN: pln, zł
  SEK: sek
  DKK: dkk
  NOK: nok
  CZK: czk
  AED: aed
  EGP: egp
  ZAR: zar
  ARS: ars
  CLP: clp
  KHR: khr
  MMK: mmk
  # Signs that several currencies share. `signs` says how each is settled.
  "$": $, dollar, dollars, dólares, ดอลลาร์, 달러
  "¥": ¥
  "元": 元
  Rs: rs, rupees
  peso: pesos
# These are everyday words too, so a note must plainly be about prices for them to count.
doubtful_currency:
  VND: đ, đồng
  KRW: won, 원
  THB: บ
  TRY: try
  COP: cop
  CAD: cad
  PEN: pen
  MAD: mad
unit:
  m: >-
    m, mt, mts, mtr, mtrs, meter, meters, metre, metres, mètre, mètres, lm, ml, lfm, lfd m, linear metre, linear meter, running metre, running meter, mét, mét dài, mét tới, md, เมตร, ม, 米, 公尺,
    metro, metros, metri, metro linear, metro lineal, metro lineare, mètre linéaire, mtl, meterpreis, laufmeter, 미터, メートル
  yd: y, yd, yds, yrd, yrds, yard, yards, หลา, 码, 碼, yarda, yardas, jarda, jardas, 야드, 마, ヤード, ヤール
  cm: cm, ซม, 厘米
  in: inch, inches
  kg: >-
    kg, kgs, kgm, kilo, kilos, kilogram, kilograms, kilogramm, kilogramme, kilogramo, quilo, quilos, chilo, ký, kí, cân, กก, กิโล, กิโลกรัม, 公斤, 千克, 킬로, キロ
  g: g, gram, grams, gramm, กรัม, 克
  pc: >-
    pc, pcs, pce, pces, piece, pieces, ea, each, nos, no s, cái, chiếc, con, sợi, miếng, tờ, hạt, viên, ชิ้น, อัน, ตัว, เส้น, เม็ด, ใบ, แผ่น, ดวง, 个, 個, 只, 条, 條, 粒, 颗, 顆, 件, 张, 張, 片, 枚, 根, 本,
    pç, pçs, peça, peças, un, und, unid, unidade, unidades, ud, uds, unidad, pieza, piezas, pza, pzas, pz, pzs, pezzo, pezzi, cad uno, cadauno, nr, adet, ad, stück, stk, st, stck, pièce, pièces, unité, unités,
    buah, bh, biji, lembar, 개, 장, 매
  pair: pair, pairs, pr, prs, đôi, cặp, คู่, 对, 對, 双, 雙, 副, par, pares, paio, paia, çift, paar, paire, paires, pasang, psg, 쌍, 켤레, ペア, 対, 足
  set: set, sets, bộ, ชุด, 套, jogo, jogos, conjunto, conjuntos, juego, juegos, jgo, takım, satz, garnitur, jeu, jeux, stel, 세트, 조, セット, 組
  dozen: dozen, dozens, doz, dz, dzn, dzs, tá, โหล, 打, dúzia, dúzias, docena, docenas, doc, dozzina, dozzine, düzine, dutzend, dtz, dtzd, douzaine, douzaines, lusin, lsn, 다스, 타, ダース
  gross: gross, grs, gro, grss, กุรุส, กุรุุส, 罗, 羅, 箩, 籮, grosa, grosas, gruesa, gruesas, grossa, grosse, grosses, gros, groza, 그로스, グロス
  thousand: >-
    thousand, thousands, mille, mpcs, kpcs, k pcs, milheiro, milheiros, millar, millares, migliaio, migliaia, tsd, millier, milliers
  cone: cone, cones, spool, spools, côn, ống, ống chỉ, หลอด, โคน, 筒, 锥, 塔, 轴, cono, conos, coni, rocca, rocche, bobin, bobina, bobine, bobines, kone, konen, konus, spule, spulen, 콘, コーン
  roll: >-
    roll, rolls, rl, rls, rol, reel, reels, cuộn, cây, ม้วน, พับ, 卷, 捲, 巻, 反, rolo, rolos, rollo, rollos, rotolo, rotoli, rulo, top, rolle, rollen, rouleau, rouleaux, rlx, gulung, 롤, ロール
  carton: >-
    carton, cartons, ctn, ctns, case, cases, box, boxes, thùng, hộp, ลัง, กล่อง, 箱, 盒, caixa, caixas, cx, caja, cajas, cartone, cartoni, scatola, scatole, koli, kutu, karton, kartons, ktn, boîte, dus, kardus, 박스, 상자, ケース
  # Brain cannot buy in these. "gr" is a gram or a gross.
  other: >-
    lb, lbs, pound, pounds, oz, ft, foot, feet, sqm, m2, mq, qm, sq m, sq ft, sqft, sf, sq yd, square metre, square meter, ton, tons, tonne, gr, gg, great gross, bag, bags, pack, packs, packet, pkt, pk, bundle, bale, lot,
    sheet, sheets, hank, skein, litre, liter, gói, bịch, bao, túi, bó, tấn, ถุง, แพ็ค, ห่อ, มัด, ปอนด์, ตารางเมตร, 包, 袋, 磅, 斤, 吨, 平方米, pacote, paquete, bolsa, saco, conf, paket, packung, beutel, sachet, pak, bungkus, kodi, 봉, 팩
times:
  "100": hundred, trăm, ร้อย, 百, cento, centena, ciento, yüz, hundert, cent, ratus
  "1000": k, nghìn, ngàn, พัน, 千, mil, bin, tausend, ribu, rb, 천
  "10000": 万, 萬, 만
  "1000000": triệu, juta, million
word:
  per: /, per, a/, ต่อ, 每, mỗi, trên, por, al, au, le, la, el, pro, je, the, x
  per_after: ละ, 당, あたり, 当たり, başına
  below: <, ≤, < =, under, below, less than, up to, upto, max, dưới, ต่ำกว่า, น้อยกว่า, ไม่เกิน, 以下, 以内, 小于, 未満, 미만, 이하, até, hasta, menos de, fino a, kadar, altı, bis, unter, jusqu à, moins de, di bawah, kurang dari
  above: ">, ≥, +, over, above, from, and up, or more, more than, từ, trở lên, ขึ้นไป, ตั้งแต่, มากกว่า, 以上, 大于, 이상, acima de, a partir de, desde, más de, oltre, da, üzeri, ab, über, dès, plus de, di atas, mulai"
  range: "-, ~, to, đến, ถึง, 至, à, s/d"
  percent: "%"
  cents: cents, us cents, pence, centavos, céntimos, centimes, centesimi, kuruş, สตางค์, 美分
  of: of, de, di
  colour: colour, color, col, clr, shade, colourway, colorway, màu, สี, 色, 颜色, cor, colore, renk, farbe, couleur, coloris, warna, 컬러, 색상, 칼라, カラー
  order: order, po, đơn, đơn hàng, ออเดอร์, 单, 订单, pedido, encomenda, ordine, sipariş, auftrag, bestellung, commande, pesanan, 오더, item, design, article, style, quality, size
  # May stand beside a figure without changing it.
  filler: >-
    *, †, net, nett, netto, only, fob, exw, cif, cfr, ex works, ex mill, min, minimum, moq, mcq, tối thiểu, ขั้นต่ำ, 起订, 起, mínimo, new, price, giá, ราคา, ht, unit, units, and, or
  none: >-
    n/a, na, none, nil, no, no moq, no min, no minimum, any, stock, in stock, ex stock, from stock, ready stock, negotiable, flexible, tbc, tba, tbd, on request, không, không có, không giới hạn, có sẵn, liên hệ, thỏa thuận, ไม่มี, ไม่มีขั้นต่ำ, ไม่จำกัด, 无, 無, 不限, 现货, 現貨,
    sem mínimo, sin mínimo, nessuno, nessun minimo, yok, keine, kein, ohne, aucun, sans minimum, tidak ada, 없음, なし
  ditto: '", 〃, do, - do -, ditto, same, same as above, idem, nt, như trên, 同上, 상동, sda, dto'
  days: day, days, d, working days, ngày, วัน, 天, 日, dias, giorni, gg lav, gün, tage, tagen, werktage, jours, hari, 일
  weeks: week, weeks, wk, wks, w, tuần, สัปดาห์, 周, 週, semana, semanas, settimane, hafta, woche, wochen, semaine, semaines, minggu, 주
  months: month, months, tháng, เดือน, 个月, ヶ月, meses, mesi, ay, monate, mois, bulan, 개월
  all: all, tất cả, ทั้งหมด, ทุก, 所有, 全部, todos, tutti, tüm, alle, tous, semua, 모든, すべて
  total: total, totals, subtotal, sub total, grand total, average, tổng, tổng cộng, cộng, รวม, 合计, 合計, 总计, 小计, totale, toplam, summe, gesamt, jumlah, 합계, 소계
  # A note with one of these is about something other than the prices in the table.
  aside: >-
    surcharge, upcharge, extra charge, bank, account, a/c, swift, iban, exchange, freight, shipping, deposit, sample, samples, fee, charge, charges, payment, order value, phụ phí, phụ thu, phí, ngân hàng, tài khoản, tỷ giá, vận chuyển, thanh toán,
    ธนาคาร, ค่าส่ง, ค่าจัดส่ง, ค่าขนส่ง, อัตราแลกเปลี่ยน, 银行, 汇率, 匯率, 运费, 附加费, 小缸费, 加收, frete, portes, câmbio, recargo, flete, supplemento, trasporto, banka, kur, nakliye, zuschlag, mindermengenzuschlag, fracht, supplément, ongkir, kurs, 환율, 운송비, 送料
  withdrawn: >-
    discontinued, obsolete, withdrawn, no longer, not available, do not use, cancelled, superseded, ngừng, ngưng, เลิกผลิต, ยกเลิก, 停产, 停產, 停售, descontinuado, descatalogado, fuori produzione, üretimden kalktı, ausgelaufen,
    nicht mehr, entfällt, arrêté, 단종, 廃番, 廃盤
  start: from, since, w e f, wef, từ, ตั้งแต่, 自, 起至, desde, a partir, dal, itibaren, ab, du, mulai, 부터, より, から
  end: until, till, through, thru, đến, hết, ถึง, até, hasta, fino, kadar, bis du, jusqu, sampai, hingga, 까지, まで, 止
  dated: date, dated, issued, ngày báo giá, วันที่, 日期, 日付, data, fecha, tarih, datum, tanggal, 일자, 날짜
  # Listed so that no unit or currency is found inside them.
  plain: hợp đồng, đồng nai, đồng phục, đồng hồ, 원단, 원사, 원산지, 원료, 日本, 基本, 条件, 条款, 單元, 单元, 号码, 编码, 代码, 包装, 包含, 包括, รวมภาษี, ไม่รวม, ราคารวม, มูลค่า, đơn giá, đơn vị, 单价, 单位, หน่วย
signs:
  # A sign means the first currency that the list names; failing that, the one whose country or script it shows.
  "$": [USD, HKD, TWD, MXN, COP, SGD, AUD, CAD, NZD, ARS, CLP]
  "¥": [CNY, JPY]
  "元": [CNY, TWD, HKD]
  Rs: [INR, PKR, LKR]
  peso: [MXN, COP, ARS, CLP, PHP]
places:
  HKD: hong kong, hongkong, kowloon, hk, 香港
  TWD: taiwan, taipei, 台灣, 臺灣, 台湾, 台北
  MXN: méxico, cdmx, s a de c v, sa de cv, guadalajara, monterrey, puebla
  COP: colombia, bogotá, medellín
  ARS: argentina, buenos aires
  CLP: chile
  SGD: singapore
  AUD: australia, sydney, melbourne
  CAD: canada, toronto, montreal, vancouver
  NZD: new zealand
  CNY: china, shanghai, shaoxing, guangzhou, zhejiang, jiangsu, guangdong, ningbo, 中国, 单价, 价格, 报价, 货号, 编号, 单位, 名称
  JPY: japan, tokyo, osaka, 日本, 単価, 価格, 品番, 単位, 株式会社
  INR: india, tirupur, mumbai, surat, delhi, ludhiana, ahmedabad, gstin, hsn
  PKR: pakistan, karachi, lahore, faisalabad
  LKR: sri lanka, colombo
