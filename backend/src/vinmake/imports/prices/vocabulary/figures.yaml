# The words around a price or a quantity. Case, accents and punctuation do not matter, and the longest term wins.
currency:
  USD: >-
    usd, us$, us $, u$s, u$, $us, usd$, us dollar, us dollars, u s dollars, đô la mỹ, 美元, 美金, 米ドル, ดอลลาร์สหรัฐ,
    abd doları, dolar, dólares americanos, đô mỹ, đôla mỹ, ดอลลาร์สหรัฐฯ, เหรียญสหรัฐ, 米国ドル, usドル, 미화, 미국 달러,
    amerikan doları, dolar as, dolar amerika, dollari usa, dollari americani, dollars us, dollars américains,
    dólar americano, dólares estadounidenses, dolarach amerykańskich, united states dollars
  EUR: eur, €, euro, euros, avro, 欧元, 歐元, ユーロ, 유로, ยูโร, euri, eurs, 欧罗, यूरो
  GBP: >-
    gbp, £, sterling, pounds sterling, pound sterling, british pounds, stg, sterlin, sterline, livres sterling, 英镑,
    英鎊, bảng anh
  VND: vnd, vnđ, ₫, việt nam đồng, đồng việt nam, vietnamese dong, vietnam dong, vn đồng, 越南盾, 越盾
  THB: thb, ฿, baht, บาท, thai baht, bht, 泰铢, 泰銖, バーツ
  CNY: cny, rmb, cn¥, rmb¥, yuan, 人民币, 人民幣, 人民元, nhân dân tệ, หยวน, renminbi, chinese yuan, ndt, cnh, 위안
  JPY: jpy, jp¥, yen, 円, 日元, 日本円, japanese yen, 日圓, 日币, 日幣, yên nhật, เยน, 엔화
  KRW: krw, ₩, 원화, korean won, 韩元, 韓元, ウォン
  IDR: idr, rp, rupiah
  INR: inr, ₹, indian rupees, indian rupee, रुपये, रुपए
  TRY: tl, ₺, türk lirası, lira, turkish lira, türk lirasıdır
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
  CHF: chf, swiss francs, schweizer franken, francs suisses, sfr
  PKR: pkr, pak rupees, pakistani rupees
  BDT: bdt, tk, taka, ৳, টাকা
  LKR: lkr
  MYR: myr, rm, ringgit
  PHP: php, ₱
  PLN: pln, zł, złoty, złote, złotych, zlotys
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
  "$": >-
    $, dollar, dollars, dólares, ดอลลาร์, 달러, dólar, dollari, ドル, đô la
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
    m, mt, mts, mtr, mtrs, meter, meters, metre, metres, mètre, mètres, lm, ml, lfm, lfd m, linear metre,
    linear meter, running metre, running meter, mét, mét dài, mét tới, md, เมตร, ม, 米, 公尺, metro, metros, metri,
    metro linear, metro lineal, metro lineare, mètre linéaire, mtl, meterpreis, laufmeter, 미터, メートル, metr, metry,
    metrów, mb, metr bieżący, strekkende meter, strekkende m, lopende meter, laufender meter, lfd meter, lfdm,
    metros lineales, metros lineares, metri lineari, mètres linéaires, linear metres, linear meters, running metres,
    running meters, lin m, rmt, rmtr, metretül, metresi, मीटर, মিটার, メーター
  yd: >-
    y, yd, yds, yrd, yrds, yard, yards, หลา, 码, 碼, yarda, yardas, jarda, jardas, 야드, 마, ヤード, ヤール, linear yard,
    linear yards, lin yd, running yard, iarda, iarde, jard, jardy, गज, গজ
  cm: cm, ซม, 厘米
  in: inch, inches
  kg: >-
    kg, kgs, kgm, kilo, kilos, kilogram, kilograms, kilogramm, kilogramme, kilogramo, quilo, quilos, chilo, ký, kí,
    cân, กก, กิโล, กิโลกรัม, 公斤, 千克, 킬로, キロ, kilogrammes, kilogramos, kilogrammo, kilogrammi, chili, chilogrammo,
    chilogrammi, quilograma, quilogramas, kilogramy, kilogramów, kilosu, ki lô, kí lô, ký lô, 킬로그램, キログラム, किलो,
    किग्रा, কেজি
  g: g, gram, grams, gramm, กรัม, 克
  pc: >-
    pc, pcs, pce, pces, piece, pieces, ea, each, nos, no s, cái, chiếc, con, sợi, miếng, tờ, hạt, viên, ชิ้น, อัน,
    ตัว, เส้น, เม็ด, ใบ, แผ่น, ดวง, 个, 個, 只, 条, 條, 粒, 颗, 顆, 件, 张, 張, 片, 枚, 根, 本, pç, pçs, peça, peças, un, und, unid,
    unidade, unidades, ud, uds, unidad, pieza, piezas, pza, pzas, pz, pzs, pezzo, pezzi, cad uno, cadauno, nr, adet,
    ad, stück, stk, st, stck, pièce, pièces, unité, unités, buah, bh, biji, lembar, 개, 장, 매, szt, sztuka, sztuki,
    sztuk, sztukę, stuk, stuks, stücke, tane, adedi, unità, pçe, uni, unids, helai, batang, butir, keping, tấm,
    chiec, पीस, नग, পিস, ลูก, ผืน
  pair: >-
    pair, pairs, pr, prs, đôi, cặp, คู่, 对, 對, 双, 雙, 副, par, pares, paio, paia, çift, paar, paire, paires, pasang,
    psg, 쌍, 켤레, ペア, 対, 足, pary, parę, paren, çifti, जोड़ी, জোড়া
  set: >-
    set, sets, bộ, ชุด, 套, jogo, jogos, conjunto, conjuntos, juego, juegos, jgo, takım, satz, garnitur, jeu, jeux,
    stel, 세트, 조, セット, 組, kpl, komplet, komplety, kompletów, sätze, garnituren, kit, kits, takımı, 组, सेट, সেট
  dozen: >-
    dozen, dozens, doz, dz, dzn, dzs, tá, โหล, 打, dúzia, dúzias, docena, docenas, doc, dozzina, dozzine, düzine,
    dutzend, dtz, dtzd, douzaine, douzaines, lusin, lsn, 다스, 타, ダース, tuzin, tuziny, dozijn, dzna, losin, दर्जन, ডজন
  gross: >-
    gross, grs, gro, grss, กุรุส, กุรุุส, 罗, 羅, 箩, 籮, grosa, grosas, gruesa, gruesas, grossa, grosse, grosses, gros,
    groza, 그로스, グロス, grossen, グロス入, গ্রোস, ग्रोस, กุรุ๊ส, กรุส
  thousand: >-
    thousand, thousands, mille, mpcs, kpcs, k pcs, milheiro, milheiros, millar, millares, migliaio, migliaia, tsd,
    millier, milliers, tys szt, tysiąc sztuk, mpc, kpc, thou, mlh, millar de piezas
  cone: >-
    cone, cones, spool, spools, côn, ống, ống chỉ, หลอด, โคน, 筒, 锥, 塔, 轴, cono, conos, coni, rocca, rocche, bobin,
    bobina, bobine, bobines, kone, konen, konus, spule, spulen, 콘, コーン, cône, cônes, conen, conus, kones, kon,
    stożek, stożki, szpula, szpule, szpul, szpulka, szpulę, nawój, klos, klossen, spoel, spoelen, bobinas, bobini,
    makara, carrete, carretes, carretel, carretéis, rocchetto, rocchetti, spola, spole, kelos, cuộn chỉ, 錐, 軸, कोन,
    কোন
  roll: >-
    roll, rolls, rl, rls, rol, reel, reels, cuộn, cây, ม้วน, พับ, 卷, 捲, 巻, 反, rolo, rolos, rollo, rollos, rotolo,
    rotoli, rulo, top, rolle, rollen, rouleau, rouleaux, rlx, gulung, 롤, ロール, rolka, rolki, rolek, rolkę, belka,
    belki, bolt, bolts, rll, ruloda, topu, 匹, 疋, रोल, রোল, थान
  carton: >-
    carton, cartons, ctn, ctns, case, cases, box, boxes, thùng, hộp, ลัง, กล่อง, 箱, 盒, caixa, caixas, cx, caja,
    cajas, cartone, cartoni, scatola, scatole, koli, kutu, karton, kartons, ktn, boîte, dus, kardus, 박스, 상자, ケース,
    boîtes, bte, caisse, caisses, doos, kartony, kartonów, pudełko, schachtel, schachteln, kiste, kotak, boks, bx,
    cxs, kolisi, 카톤, カートン, কার্টন
  # Brain cannot buy in these. "gr" is a gram or a gross.
  other: >-
    lb, lbs, pound, pounds, oz, ft, foot, feet, sqm, m2, mq, qm, sq m, sq ft, sqft, sf, sq yd, square metre,
    square meter, ton, tons, tonne, gr, gg, great gross, bag, bags, pack, packs, packet, pkt, pk, bundle, bale, lot,
    sheet, sheets, hank, skein, litre, liter, gói, bịch, bao, túi, bó, tấn, ถุง, แพ็ค, ห่อ, มัด, ปอนด์, ตารางเมตร, 包,
    袋, 磅, 斤, 吨, 平方米, pacote, paquete, bolsa, saco, conf, paket, packung, beutel, sachet, pak, bungkus, kodi, 봉, 팩,
    opak, opakowanie, zak, zakken, sacchetto, sacchetti, busta, confezione, confezioni, sachets, paquet, paquets,
    pacotes, paquetes, bolsas, sacos, torba, poşet, ikat, libra, libras, tube, tubes, แพ็ก, แพค, 扎, 平米, 平方, 파운드, ポンド,
    パック
times:
  "100": hundred, trăm, ร้อย, 百, cento, centena, ciento, yüz, hundert, cent, ratus, honderd, cem, cien, 백
  "1000": k, nghìn, ngàn, พัน, 千, mil, bin, tausend, ribu, rb, 천, tys, tysiąc, duizend, 仟, हज़ार, হাজার
  "10000": 万, 萬, 만
  "1000000": triệu, juta, million
word:
  per: >-
    /, per, a/, ต่อ, 每, mỗi, trên, por, al, au, le, la, el, pro, je, the, x, za, pour, ogni, cada, 毎, प्रति, প্রতি,
    het, tiap, setiap
  per_after: ละ, 당, あたり, 当たり, başına, 當り, 当り, につき, başı
  below: >-
    <, ≤, < =, under, below, less than, up to, upto, max, dưới, ต่ำกว่า, น้อยกว่า, ไม่เกิน, 以下, 以内, 小于, 未満, 미만, 이하,
    até, hasta, menos de, fino a, kadar, altı, bis, unter, jusqu à, moins de, di bawah, kurang dari, less, or less,
    and below, and under, or fewer, fewer than, not more than, no more than, maximum, up till, ít hơn, nhỏ hơn,
    không quá, tối đa, trở xuống, ไม่ถึง, 小於, 少于, 少於, 低于, 低於, 不足, 不满, 以內, 이내, abaixo de, inferior a, menor que,
    menor a, menos que, meno di, sotto, sotto i, inferiore a, fino ai, altında, den az, dan az, ve altı, weniger als,
    bis zu, jusqu au, inférieur à, en dessous de, dibawah, maks, poniżej, mniej niż, minder dan, onder, tot,
    tot en met, t/m, से कम
  above: >-
    >, ≥, +, over, above, from, and up, or more, more than, từ, trở lên, ขึ้นไป, ตั้งแต่, มากกว่า, 以上, 大于, 이상,
    acima de, a partir de, desde, más de, oltre, da, üzeri, ab, über, dès, plus de, di atas, mulai, and above,
    and over, or above, or over, onwards, upwards, plus, greater than, at least, exceeding, hơn, lớn hơn, nhiều hơn,
    เกิน, เกินกว่า, 大於, 超过, 超過, 多于, 高于, 초과, mais de, mais que, superior a, acima, ou mais, más que, mayor a,
    mayor que, o más, en adelante, più di, oltre i, sopra, sopra i, superiore a, a partire da, e oltre, in su,
    ve üzeri, ve üstü, üstü, üzerinde, den fazla, dan fazla, mehr als, und mehr, au delà de, à partir de,
    supérieur à, et plus, ou plus, lebih dari, diatas, ke atas, keatas, mulai dari, od, powyżej, ponad, więcej niż,
    i więcej, vanaf, meer dan, boven, of meer, en meer, से अधिक, से ऊपर
  range: >-
    -, ~, to, đến, ถึง, 至, à, s/d, tới, 到, ile, arası
  percent: "%"
  cents: >-
    cents, us cents, pence, centavos, céntimos, centimes, centesimi, kuruş, สตางค์, 美分, paise, paisa, groszy,
    cêntimos, eurocent, eurocents
  of: of, de, di, von, van
  colour: >-
    colour, color, col, clr, shade, colourway, colorway, màu, สี, 色, 颜色, cor, colore, renk, farbe, couleur, coloris,
    warna, 컬러, 색상, 칼라, カラー, colours, colors, colori, cores, colores, farben, couleurs, kleur, kolor, koloru, 顏色, 色番,
    रंग, mầu, variante
  order: >-
    order, po, đơn, đơn hàng, ออเดอร์, 单, 订单, pedido, encomenda, ordine, sipariş, auftrag, bestellung, commande,
    pesanan, 오더, item, design, article, style, quality, size, orders, zamówienie, bestelling, 訂單, 注文, 発注, 주문,
    คำสั่งซื้อ, artikel, articolo, artigo, artículo, referencia, référence, 款, แบบ
  # May stand beside a figure without changing it.
  filler: >-
    *, †, net, nett, netto, only, fob, exw, cif, cfr, ex works, ex mill, min, minimum, moq, mcq, tối thiểu, ขั้นต่ำ,
    起订, 起, mínimo, new, price, giá, ราคา, ht, unit, units, and, or, mini, minimo, minimal, mindestens, mind,
    minimaal, asgari, en az, ít nhất, อย่างน้อย, 最低, 最少, 최소, 起訂, 起订量, prix, preis, precio, preço, prezzo, fiyat,
    harga, cena, prijs, 税抜, 税別, 未税, ddp, fca, dap, ex factory
  none: >-
    n/a, na, none, nil, no, no moq, no min, no minimum, any, stock, in stock, ex stock, from stock, ready stock,
    negotiable, flexible, tbc, tba, tbd, on request, không, không có, không giới hạn, có sẵn, liên hệ, thỏa thuận,
    ไม่มี, ไม่มีขั้นต่ำ, ไม่จำกัด, 无, 無, 不限, 现货, 現貨, sem mínimo, sin mínimo, nessuno, nessun minimo, yok, keine,
    kein, ohne, aucun, sans minimum, tidak ada, 없음, なし, poa, p o a, on application, upon request, price on request,
    ask, call, enquire, not applicable, no limit, không yêu cầu, không quy định, hàng sẵn, hàng có sẵn, báo sau,
    thoả thuận, สอบถาม, ติดต่อ, ไม่กำหนด, พร้อมส่ง, 面议, 面議, 询价, 詢價, 另议, 另議, 待定, 电议, 无要求, 応相談, 要相談, 別途見積, お問い合わせ, 無し,
    별도문의, 문의, 협의, 별도협의, 제한없음, sob consulta, a consultar, consultar, bajo pedido, a convenir, su richiesta,
    a richiesta, da concordare, sorunuz, talep üzerine, auf anfrage, nach vereinbarung, ab lager, sur demande,
    sur devis, nous consulter, pas de minimum, hubungi kami, nego, tanpa minimum, na zapytanie, do uzgodnienia, brak,
    bez minimum, op aanvraag, geen, geen minimum, n v t
  ditto: >-
    ", 〃, do, - do -, ditto, same, same as above, idem, nt, như trên, 同上, 상동, sda, dto, jw, j w, dito, aynı,
    เหมือนกัน
  days: >-
    day, days, d, working days, ngày, วัน, 天, 日, dias, giorni, gg lav, gün, tage, tagen, werktage, jours, hari, 일,
    dni, dni roboczych, dagen, werkdagen, días, arbeitstage, iş günü, दिन, দিন
  weeks: >-
    week, weeks, wk, wks, w, tuần, สัปดาห์, 周, 週, semana, semanas, settimane, hafta, woche, wochen, semaine,
    semaines, minggu, 주, tydzień, tygodnie, tygodni, tyg, weken, settimana, sett, อาทิตย์
  months: >-
    month, months, tháng, เดือน, 个月, ヶ月, meses, mesi, ay, monate, mois, bulan, 개월, miesiąc, miesiące, miesięcy,
    maand, maanden, monat, mese, 個月, か月, カ月
  all: >-
    all, tất cả, ทั้งหมด, ทุก, 所有, 全部, todos, tutti, tüm, alle, tous, semua, 모든, すべて, todas, tutte, toutes, bütün,
    wszystkie, seluruh, 全て
  total: >-
    total, totals, subtotal, sub total, grand total, average, tổng, tổng cộng, cộng, รวม, 合计, 合計, 总计, 小计, totale,
    toplam, summe, gesamt, jumlah, 합계, 소계, razem, suma, totaal, subtotaal, zwischensumme, gesamtsumme, sous total,
    subtotale, ara toplam, genel toplam, 總計, 小計, 총계, ยอดรวม, মোট, sum
  # A note with one of these is about something other than the prices in the table.
  aside: >-
    surcharge, upcharge, extra charge, bank, account, a/c, swift, iban, exchange, freight, shipping, deposit, sample,
    samples, fee, charge, charges, payment, order value, phụ phí, phụ thu, phí, ngân hàng, tài khoản, tỷ giá,
    vận chuyển, thanh toán, ธนาคาร, ค่าส่ง, ค่าจัดส่ง, ค่าขนส่ง, อัตราแลกเปลี่ยน, 银行, 汇率, 匯率, 运费, 附加费, 小缸费, 加收,
    frete, portes, câmbio, recargo, flete, supplemento, trasporto, banka, kur, nakliye, zuschlag,
    mindermengenzuschlag, fracht, supplément, ongkir, kurs, 환율, 운송비, 送料, dopłata, toeslag, verzendkosten, vracht,
    frais de port, aufpreis, maggiorazione, sobretaxa, 運費, 附加費, 銀行, 手数料, 為替, delivery charge, handling, postage,
    carriage
  withdrawn: >-
    discontinued, obsolete, withdrawn, no longer, not available, do not use, cancelled, superseded, ngừng, ngưng,
    เลิกผลิต, ยกเลิก, 停产, 停產, 停售, descontinuado, descatalogado, fuori produzione, üretimden kalktı, ausgelaufen,
    nicht mehr, entfällt, arrêté, 단종, 廃番, 廃盤, discontinue, phased out, end of line, delisted, deleted, 廃止, 生産終了,
    販売終了, 생산중단, 판매중지, 已停, 下架, เลิกขาย, เลิกจำหน่าย, descontinuada, descatalogada, fora de linha, fuori catalogo,
    non più disponibile, üretimden kaldırıldı, iptal, eingestellt, supprimé, plus disponible, tidak diproduksi,
    dihentikan, wycofany, wycofane, wycofana, vervallen, niet meer leverbaar, uit assortiment
  start: from, since, w e f, wef, từ, ตั้งแต่, 自, 起至, desde, a partir, dal, itibaren, ab, du, mulai, 부터, より, から
  end: until, till, through, thru, đến, hết, ถึง, até, hasta, fino, kadar, bis du, jusqu, sampai, hingga, 까지, まで, 止
  # Listed so that no span of days is found inside them.
  dated: >-
    date, dated, issued, ngày báo giá, วันที่, 日期, 日付, data, fecha, tarih, datum, tanggal, 일자, 날짜, ngày lập, 작성일,
    発行日, 發行日, date d émission
  # Listed so that no unit or currency is found inside them.
  plain: >-
    hợp đồng, đồng nai, đồng phục, đồng hồ, 원단, 원사, 원산지, 원료, 日本, 基本, 条件, 条款, 單元, 单元, 号码, 编码, 代码, 包装, 包含, 包括, รวมภาษี,
    ไม่รวม, ราคารวม, มูลค่า, đơn giá, đơn vị, 单价, 单位, หน่วย, 组成, 组织, 組成, 組織, ลูกค้า, ลูกไม้, 超市, 到期, 백색, 매입, 매출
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
