# What suppliers call their columns. Case, accents and punctuation do not matter, and the longest term wins.
# `item` is a code or a name, and `serial` a code or a line number: the cells decide.
code: >-
  code, item code, item no, item number, item #, item id, item ref, art no, art nr, art #, art code, article no,
  article number, article code, article #, ref, ref no, reference, sku, part no, part number, part #, p/n,
  product code, product no, product id, quality code, quality no, style no, style #, model, model no, cat no,
  catalogue no, catalog no, material code, material no, material number, fabric code, fabric no, stock code,
  stock no, stock #, design no, sort no, our ref, id, order no, order code, mã, mã hàng, mã số, mã sp, mã sản phẩm,
  mã vải, mã vật tư, mã vt, mã hh, mã hàng hóa, mã npl, ký hiệu, msp, รหัส, รหัสสินค้า, รหัสผ้า, 编号, 編號, 货号, 貨號,
  品号, 型号, 型號, 编码, 編碼, 代码, 料号, 料號, 款号, 产品编号, 產品編號, 物料编码, 产品代码, código, cód, referência, codice, codice articolo,
  cod art, cod articolo, código artículo, código do produto, clave, rif, kod, kodu, ürün kodu, stok kodu,
  kumaş kodu, malzeme kodu, ürün no, artikelnummer, artikelnr, artikel nr, bestellnummer, bestell nr, best nr,
  materialnummer, référence, code article, kode, kode barang, kode produk, kode kain, no artikel, 품번, 코드, 품목코드,
  제품코드, 상품코드, 자재코드, 제품번호, 品番, コード, 商品コード, 型番, 商品番号, 品目コード, item nr, article nr, article ref, product ref,
  product number, catalogue number, supplier code, supplier ref, mill ref, quality ref, fabric ref, fabric id,
  style code, mã hiệu, mã phụ liệu, số hiệu, เลขที่สินค้า, รหัสวัสดุ, 商品编号, 商品編號, 物料编号, 存货编码, 布号, 布號, 品號, 代號, 代号,
  製品番号, 製品コード, 品名コード, 품목번호, 상품번호, 모델명, referencia, riferimento, n articolo, cod artigo, cod producto, artikel no,
  artikelcode, artikelkode, artikel kodu, kalite kodu, kalite no, katalognummer, numéro d article, code produit,
  indeks, symbol, nr katalogowy, numer katalogowy, nr art, nr artykułu, kod produktu, kod towaru, productcode,
  bestelnummer, referentie, kode item, कोड, কোড
name: >-
  name, item name, product name, article name, material name, fabric name, quality name, description, desc,
  item description, item desc, product description, material description, description of goods, particulars,
  designation, commodity, goods, tên, tên hàng, tên hàng hóa, tên sản phẩm, tên sp, tên vải, tên vật tư, diễn giải,
  mô tả, hàng hóa, nội dung, ชื่อ, ชื่อสินค้า, ชื่อผ้า, รายการ, รายการสินค้า, รายละเอียด, 品名, 名称, 名稱, 产品名称, 產品名稱,
  商品名称, 描述, descrição, designação, nome, descripción, nombre, denominación, concepto, detalle, descrizione,
  denominazione, adı, ürün adı, stok adı, kumaş adı, kumaş cinsi, malzeme adı, tanım, tanımı, ürün tanımı, cinsi,
  malın cinsi, bezeichnung, artikelbezeichnung, beschreibung, benennung, artikelname, libellé, nom, nama,
  nama barang, nama produk, nama kain, deskripsi, uraian, 품명, 품목명, 제품명, 상품명, 자재명, 원단명, 商品名, 製品名, item details,
  name of item, goods description, tên phụ liệu, tên nguyên phụ liệu, tên mặt hàng, tên gọi, danh mục, ชื่อรายการ,
  货品名称, 貨品名稱, 物料名称, 商品名稱, 品项, 品項, 布名, 品目名, 名前, 명칭, désignation, intitulé, dénomination, descritivo, ürün ismi,
  ürün açıklaması, ürün cinsi, artikelbeschreibung, produktname, produktbezeichnung, kurztext, warenbezeichnung,
  nama item, nama bahan, nazwa, nazwa towaru, nazwa produktu, nazwa artykułu, opis, omschrijving,
  artikelomschrijving, naam, productnaam, benaming, beschrijving, विवरण, नाम, বিবরণ, নাম, পণ্যের নাম
item: >-
  item, items, article, art, product, products, material, materials, fabric, fabrics, quality, style, trim, trims,
  accessory, accessories, sản phẩm, mặt hàng, vật tư, loại vải, สินค้า, ชนิดผ้า, 产品, 產品, 品种, 商品, 项目, 面料, artigo,
  produto, tecido, artículo, producto, tela, tejido, articolo, prodotto, tessuto, ürün, malzeme, kumaş, kalite,
  artikel, produkt, qualität, produit, tissu, barang, produk, jenis kain, 품목, 제품, 品目, cloth, phụ liệu, nguyên liệu,
  chủng loại, วัสดุ, 品種, 布种, 布種, 物料, 辅料, 輔料, 項目, 製品, 아이템, 상품, artigos, artículos, articoli, qualità, qualité,
  qualidade, calidad, stoff, ware, towar, artykuł, asortyment, tkanina, stof, kwaliteit, bahan, उत्पाद, वस्तु,
  পণ্য
serial: >-
  no, nr, n, #, number, s no, sl no, sr no, s/n, sn, sl, sr, pos, line, stt, tt, số tt, ลำดับ, ลำดับที่, ที่, 序号,
  序號, 序, sıra, sıra no, nomor, 번호, 순번, 番号, lp, l p, lfd nr, 項次, 项次, 連番, 연번, क्रम, ক্রমিক
description: >-
  construction, spec, specs, specification, specifications, details, size, sizes, finish, count, yarn count,
  density, dimensions, length, weave, quy cách, qui cách, kích thước, thông số, ขนาด, 规格, 規格, 规格型号, 尺寸, 纱支, 密度,
  tamanho, medidas, tamaño, misura, ebat, ölçü, özellik, größe, abmessung, ausführung, taille, ukuran, spesifikasi,
  규격, 사양, サイズ, 仕様, dimension, structure, gauge, ligne, kích cỡ, cỡ, สเปค, เบอร์, 组织, 組織, 紗支, 사이즈, 寸法, medida,
  dimensões, dimensiones, talla, misure, dimensioni, boyut, beden, maße, rozmiar, wymiar, wymiary, specyfikacja,
  maat, afmeting, afmetingen
category: >-
  category, type, group, family, product type, product group, material type, item type, item group, loại, nhóm,
  nhóm hàng, ประเภท, หมวด, 类别, 類別, 分类, categoria, família, tipo, grupo, kategori, grup, warengruppe, kategorie,
  catégorie, famille, jenis, 구분, 분류, 分類, phân loại, หมวดหมู่, 种类, 種類, 品类, 종류, tipologia, famiglia, gruppe, tür,
  kategoria, grupa, rodzaj, categorie, groep, soort
colour: >-
  colour, color, colours, colors, shade, colourway, colorway, col, colour code, color code, colour name,
  color name, colour no, color no, màu, màu sắc, mã màu, สี, 颜色, 顏色, 色号, 色, cor, cores, colore, colori, renk,
  farbe, couleur, coloris, warna, 색상, 컬러, カラー, kolor, kolory, kleur, kleuren, farben, colores, couleurs, rengi, 色番,
  色名, 色號, 칼라, रंग, রং
composition: >-
  composition, comp, content, fibre, fiber, fibre content, fiber content, fabric content, blend, thành phần,
  chất liệu, ส่วนผสม, ส่วนประกอบ, เส้นใย, 成分, 成份, 材质, composição, composición, composizione, kompozisyon, karışım,
  içerik, zusammensetzung, materialzusammensetzung, matière, komposisi, 혼용률, 혼용율, 성분, 소재, 混率, 組成, 素材, skład,
  skład surowcowy, samenstelling, 材質, 混用率, เนื้อผ้า, bileşim
gsm: >-
  gsm, g/m2, gr/m2, g/sqm, g/qm, g/mq, gr/mq, weight, wt, fabric weight, grammage, định lượng, trọng lượng,
  น้ำหนัก, แกรม, 克重, 重量, gramagem, gramatura, peso, gramaje, gramaj, ağırlık, gewicht, flächengewicht, poids,
  gramasi, berat, 중량, 目付, waga, grammatura, 克數, 평량, वजन
width: >-
  width, fabric width, full width, cuttable width, khổ, khổ vải, khổ rộng, หน้ากว้าง, ความกว้าง, หน้าผ้า, 门幅, 門幅,
  幅宽, 幅寬, 宽度, 幅, 巾, largura, ancho, altezza, larghezza, genişlik, en cm, eni, breite, warenbreite, largeur, laize,
  lebar, 폭, 生地幅, szerokość, szer, breedte, 幅度, 寬度, 布宽, 布寬, 布幅, 원단폭, चौड़ाई, প্রস্থ
price: >-
  price, prices, unit price, price/unit, price per unit, u/price, u/p, rate, rates, rate/unit, cost, unit cost,
  fob, exw, cif, cfr, cnf, ddp, fca, ex works, ex mill, quote, quotation, offer, giá, đơn giá, giá bán, giá tiền,
  giá thành, ราคา, ราคาต่อหน่วย, ราคา/หน่วย, หน่วยละ, 单价, 單價, 售价, 售價, 价格, 價格, 价, 價, 报价, 報價, preço, preços,
  preço unitário, preço unit, valor unitário, valor unit, vlr unit, valor, pvp, precio, precios, precio unitario,
  precio unit, precio por unidad, p unit, p u, tarifa, costo, prezzo, prezzi, prezzo unitario, prezzo unit,
  listino, fiyat, fiyatı, fiyatlar, fiyatlarımız, birim fiyat, birim fiyatı, preis, preise, einzelpreis,
  stückpreis, nettopreis, bruttopreis, listenpreis, meterpreis, staffelpreis, staffelpreise, preis je einheit,
  preis/einheit, vk, prix, prix unitaire, pu, tarif, tarifs, harga, harga satuan, harga/satuan, 단가, 가격, 판매가, 공급가,
  単価, 価格, 値段, pricing, list price, selling price, net price, đơn giá bán, giá sỉ, giá lẻ, báo giá, ราคาขาย,
  ราคาส่ง, 上代, 下代, 卸値, 売価, 견적가, 공급단가, 도매가, p v p, importe unitario, costo unitario, custo, coste, prezzo cad,
  importo unitario, fiyatları, b fiyat, bedel, verkaufspreis, grundpreis, rollenpreis, kilopreis, vk preis,
  prix unit, cena, ceny, cena jednostkowa, cena jedn, cennik, prijs, prijzen, eenheidsprijs, stukprijs, stuksprijs,
  nettoprijs, brutoprijs, meterprijs, verkoopprijs, tarief, hrg, मूल्य, दर, कीमत, भाव, रेट, মূল্য, দর, দাম,
  একক মূল্য
currency: >-
  currency, curr, cur, ccy, price currency, tiền tệ, loại tiền, đơn vị tiền, đơn vị tiền tệ, đồng tiền, สกุลเงิน,
  币种, 幣種, 币别, 幣別, 货币, 貨幣, moeda, moneda, divisa, valuta, para birimi, döviz, döviz cinsi, pb, währung, whg, devise,
  monnaie, mata uang, 통화, 화폐, 通貨, waluta, munt, munteenheid, döviz türü, kur cinsi, 貨幣單位, 货币单位, 화폐단위, मुद्रा,
  মুদ্রা
unit: >-
  unit, units, uom, u/m, um, u m, u o m, unit of measure, sales unit, selling unit, sold by, sold per, measure,
  đvt, tính theo, bán theo, ขายเป็น, đv, đơn vị, đơn vị tính, đv tính, หน่วย, หน่วยนับ, 单位, 單位, 计量单位, unidade, un,
  und, unid, unidad, ud, uds, unidad de medida, unità, unità di misura, udm, birim, birimi, ölçü birimi, einheit,
  me, mengeneinheit, unité, unité de vente, satuan, sat, 단위, 単位, unit of sale, unit of measurement, uofm,
  đơn vị bán, หน่วยขาย, 計量單位, 판매단위, 販売単位, unidade de medida, unidade de venda, unidad de venta, u medida,
  unità di vendita, unité de mesure, uv, einh, verkaufseinheit, brm, jm, j m, jedn, jednostka, jednostka miary,
  jedn miary, eenheid, eenh, verkoopeenheid, इकाई, একক
per: >-
  per, price per, price unit, pricing unit, price basis, price uom, rate per, priced per, basis, preiseinheit, pe,
  preis pro, preis je, prix par, precio por, preço por, prezzo per, 计价单位, 計價單位, 价格单位, fiyat birimi, prijs per,
  prijseenheid, cena za, jednostka ceny, unité de prix, unidad de precio, 단가단위, 単価単位, 單價單位, 单价单位, harga per
quantity: >-
  qty, quantity, order qty, order quantity, from qty, qty from, qty break, quantity break, break, tier, volume,
  số lượng, จำนวน, 数量, 數量, quantidade, qtd, qtde, cantidad, cant, quantità, qtà, miktar, menge, ab menge, staffel,
  quantité, qté, jumlah, 수량, ilość, aantal, hoeveelheid, quantités, mengen, bestellmenge, kuantitas, मात्रा,
  পরিমাণ
moq: >-
  moq, m o q, min, minimum, minimums, min order, minimum order, min qty, minimum quantity, min order qty,
  minimum order quantity, tối thiểu, đặt tối thiểu, sltt, ขั้นต่ำ, 起订量, 起訂量, 起订, 起訂, 起定量, 最小订量, 最低订量, 最小订购量, 最低訂購量,
  最少, 最小, 最低, mínimo, mínima, minimi, asgari, en az, mindestmenge, mindestbestellmenge, mindestabnahme,
  nhận làm từ, nhận từ, đặt từ, bán từ, lấy từ, ít nhất, tối thiếu, สั่งตั้งแต่, อย่างน้อย, ต่ำสุด, 起批, 起批量, 起售,
  起做, 起拍, 起购, 起訂數, ロット, 発注単位, 최저, 기본수량, smallest order, smallest lot, orders from, order from, at least, least,
  mini, qté mini, minimos, mindest, mindestabnahmemenge, mindestauftrag, mindestmetrage, abnahme ab, asg,
  paling sedikit, mindestbestellung, mbm, minimal, minim, 최소, ミニマム, minimum lot, sl tối thiểu, sl min, đặt ít nhất,
  最低訂量, 起定, 起订数, 最低起订, 最低発注, 最小発注, 최소주문, minimo d ordine, ordine minimo, minimum de commande, commande minimum,
  minimale, minimales, mínimos, mínimas, minima, minimalna, minimalne, minimalny, minimum logistyczne, minimaal,
  minimumafname, minimumorder, minimumaantal, minimumhoeveelheid, mindestbestellmengen, mindestlänge, mindestabn,
  mind, mindestens, minimum pembelian, न्यूनतम, সর্বনিম্ন, ন্যূনতম
colour_moq: mcq, m c q
moq_unit: moq unit, moq uom, min unit, unit of moq, đvt moq, 起订单位
pack: >-
  pack, packing, packaging, pack size, pack qty, put up, putup, roll length, roll size, cone length, case qty,
  qty/pack, qty per pack, pcs/ctn, đóng gói, quy cách đóng gói, บรรจุ, ขนาดบรรจุ, 包装, 包裝, 包装规格, embalagem,
  embalaje, empaque, presentación, confezione, ambalaj, ve, vpe, verpackungseinheit, aufmachung, conditionnement,
  kemasan, isi, 포장, 입수, 入数, 入り数, qty/box, pcs/box, pcs/pack, quy cách gói, การบรรจุ, 装箱数, 裝箱數, 每箱, 荷姿, 포장단위,
  imballo, imballaggio, confezionamento, acondicionamento, colisage, emballage, verpackung, gebinde, paketleme,
  koli içi, opakowanie, pakowanie, verpakking, verpakkingseenheid
lead_time: >-
  lead time, leadtime, lead, l/t, delivery, delivery time, production time, giao hàng, thời gian giao,
  thời gian sản xuất, ระยะเวลา, ส่งมอบ, จัดส่ง, 交期, 交货期, 交貨期, 货期, prazo, entrega, plazo, consegna, termin, teslim,
  teslimat, lieferzeit, délai, waktu, pengiriman, 납기, 納期, dispatch, despatch, ready in, thời gian giao hàng,
  tiến độ, กำหนดส่ง, 貨期, 交貨, 交货, 生产周期, リードタイム, 리드타임, 납품기간, tempi di consegna, tempo de entrega, livraison,
  lieferung, liefertermin, czas realizacji, termin dostawy, dostawa, levertijd, levering
valid_until: >-
  valid, validity, valid until, valid to, valid till, expiry, expires, expiration, hiệu lực, hết hạn, có giá trị,
  áp dụng đến, ยืนราคา, ใช้ได้ถึง, มีผลถึง, หมดอายุ, 有效期, 有效, validade, válido, válida, válidos, validez, vigencia,
  validità, validi, geçerlilik, geçerli, geçerlidir, gültig, gültigkeit, validité, valable, valables, berlaku, 유효,
  有効, good until, expiry date, 効力, ważny, ważne, ważna, ważność, obowiązuje do, geldig, geldigheid, valido,
  scadenza, vencimiento, vigente
remarks: >-
  remark, remarks, note, notes, comment, comments, status, availability, ghi chú, tình trạng, หมายเหตุ, 备注, 備註,
  observações, obs, observaciones, notas, açıklama, not, bemerkung, bemerkungen, hinweis, anmerkung, remarques,
  observations, keterangan, ket, catatan, 비고, 備考, lưu ý, chú thích, สถานะ, 说明, 說明, 附註, 摘要, 참고, nota, observação,
  observación, comentarios, osservazioni, annotazioni, notlar, durum, anmerkungen, hinweise, remarque, commentaire,
  commentaires, uwagi, opmerking, opmerkingen, टिप्पणी, মন্তব্য
old: >-
  old, previous, prev, last, former, prior, was, cũ, trước, เดิม, เก่า, 原价, 原價, 原单价, 旧, 舊, 上期, 上次, anterior,
  antigo, precedente, vecchio, eski, önceki, alt, alter, bisher, bisheriger, vorjahr, ancien, précédent, lama,
  sebelumnya, 기존, 이전, 종전, 인상전, 改定前, ก่อนปรับ, 调价前, 調價前, 调整前, 原單價, 前回, 従来, 변경전, 구단가, antiguo, antiga, vecchia,
  ancienne, vorher, stara, stary, poprzednia, poprzedni, oud, oude, vorige
ignore: >-
  amount, total, subtotal, total price, line total, extended price, value, discount, disc, change, increase,
  difference, diff, variance, surcharge, upcharge, fee, setup, set up, mould, mold, stock, in stock, inventory,
  available, on hand, hs, hs code, hsn, hsn code, tariff, barcode, ean, upc, photo, picture, image, origin, brand,
  supplier, vendor, date, updated, valid from, effective, one off, origination, tooling, plate charge, áp dụng từ,
  gültig ab, min order value, minimum order value, mindestbestellwert, exchange rate, vat rate, tax rate, gst rate,
  duty rate, shrinkage, price term, price terms, incoterm, terms, payment, freight, moq surcharge, sample price,
  sample charge, your ref, your code, customer code, thành tiền, tổng, chiết khấu, tồn kho, tồn, xuất xứ, hình ảnh,
  thuế suất, tiền thuế, tỷ giá, chênh lệch, phụ phí, จำนวนเงิน, รวมเงิน, ราคารวมทั้งสิ้น, ส่วนลด, คงเหลือ, สต็อก,
  金额, 金額, 总价, 總價, 库存, 庫存, 折扣, 税率, 图片, 涨幅, valor total, desconto, estoque, ncm, importe, descuento, existencia,
  importo, totale, sconto, giacenza, tutar, toplam, iskonto, stok, gesamtpreis, gesamt, betrag, rabatt, lager,
  bestand, zuschlag, montant, remise, diskon, jumlah harga, 금액, 합계, 재고, 공급가액, 세액, 在庫, discounts, rebate, giảm giá,
  ck, 値引, 割引, 掛率, 할인, 할인율, dto, dcto, indirim, skonto, rabat, upust, korting, potongan, wartość, razem, stan,
  stan magazynowy, bedrag, totaal, voorraad, toeslag, 合计, 合計, 小计, 写真, 画像, 사진, 원산지, 产地, 產地, foto, imagen, imagem,
  immagine, bild, resim, gambar, zdjęcie, รูป, รูปภาพ
tax: >-
  vat, tax, gst, thuế, ภาษี, 税, 稅, iva, kdv, mwst, ust, tva, ttc, ht, ppn, 부가세, net, netto, gross price, brutto,
  nett, btw, bruto, pph, ptu, trước thuế, trước vat, 消費税, ভ্যাট, जीएसटी
