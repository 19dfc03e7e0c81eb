# Column headings by what the column holds. Where a heading has terms of several roles, the role listed first wins:
# "unit price" is ignored, and "quantity per unit" is an amount.
roles:
  # The table is about something else: measurements, sewing, revisions or tests.
  foreign: >-
    tol, tolerance, ±, pom, point of measure, measurement point, how to measure, spi, stitch, stitches per inch, st in,
    st inch, seam type, operation, machine, needle, looper, bobbin, revision, rev, change, what changed, result, verdict,
    deviation, submit, test, test method, specimen, dung sai, vị trí đo, công đoạn, ngày sửa, จุดวัด, ค่าเผื่อ, ขั้นตอน, tolérance, toleranz, tolerancia,
    tolleranza, 公差, 允差, 测量方法, 工序, 针距, 修改内容, tolerância, messpunkt, point de mesure
  ignored: >-
    price, cost, rate, value, currency, usd, eur, gbp, vnd, thb, cny, rmb, €, $, £, ¥, moq, min, minimum, tối thiểu, ขั้นต่ำ, lead time, leadtime, image,
    picture, photo, swatch, sketch, status, date, approved, stock, order, po, đơn giá, giá, thành tiền, nhu cầu, cả đơn,
    đơn hàng, hình, ราคา, รูป, จำนวนสั่ง, prix, preis, precio, prezzo, preço, coût, 单价, 金额, 图片, 样板, 起订量, 交期, 日期, 状态, 订单
  # With an amount's heading, these make it a gross amount; alone, the column is ignored.
  extra: >-
    total, gross, waste, wastage, loss, allowance, scrap, shrinkage, hao hụt, tổng, เผื่อเสีย, สูญเสีย, รวม, perte,
    verschnitt, gesamt, merma, scarto, perda, 损耗, 总用量, 合计, 含损耗, 总数
  colour_code: color code, colour code, color no, colour no, color ref, colour ref, pantone, pantone code, mã màu, รหัสสี, 色号, farbnummer, farbnr, code couleur
  amount: >-
    qty, quantity, quan, qnty, q ty, consumption, cons, consump, usage, yield, yy, yardage, metrage, meterage, rating, booking, how many, how much, allocation, amount,
    amt, need, needed, required, requirement, req, takes, per, net, count, định mức, đm, số lượng, sl, tiêu hao, ปริมาณ, จำนวน,
    อัตราการใช้, ต่อตัว, quantité, qté, consommation, conso, emploi, métrage, besoin, menge, verbrauch, anzahl, bedarf, cantidad,
    cant, consumo, quantità, q tà, qtà, quantidade, qtd, qtde, aantal, verbruik, 用量, 单耗, 数量, 单件用量, 单位用量, 耗量, 件用量, 單耗, 數量
  unit: >-
    unit, uom, um, u m, unit of measure, measured in, usage unit, qty unit, consumption unit, đvt, dvt, đv, đơn vị, đơn vị tính,
    หน่วย, หน่วยนับ, unité, einheit, me, unidad, ud, unità, unidade, un, eenheid, 单位, 單位
  code: >-
    code, ref, reference, sku, id, art, item no, item #, item number, part no, part #, part number, article no, article #,
    article number, material no, material #, material number, mat no, quality no, mã, mã vật tư, mã số, รหัส, réf, référence,
    artikelnummer, artikel nr, art nr, materialnummer, código, cód, referencia, codice, referência, 编号, 料号, 编码, 物料编号, 物料编码, 代码, 型号, 編號
  colour: >-
    colour, color, colourway, colorway, shade, way, col, cw, màu, màu sắc, สี, couleur, coloris, farbe, colore, cor, kleur, 颜色, 配色, 顏色
  supplier: >-
    supplier, vendor, mill, source, sourced, supplied by, manufacturer, maker, house, nominated, nhà cung cấp, ncc, ผู้ขาย,
    ผู้ผลิต, ซัพพลายเออร์, ผู้จำหน่าย, fournisseur, lieferant, proveedor, fornitore, fornecedor, leverancier, 供应商, 厂家, 供應商, 供方
  composition: >-
    composition, content, fibre, fiber, thành phần, chất liệu, ส่วนผสม, ส่วนประกอบ, เส้นใย, zusammensetzung, composición,
    composizione, composição, samenstelling, 成分, 成份, 材质
  weight: weight, gsm, g m, wt, định lượng, trọng lượng, น้ำหนัก, poids, grammage, gewicht, peso, gramaje, gramatura, 克重, 重量
  width: width, cuttable, khổ, หน้ากว้าง, หน้าผ้า, laize, largeur, breite, ancho, altezza, largura, breedte, 幅宽, 门幅, 布封, 幅寬
  placement: >-
    placement, position, location, where, where used, used for, used at, used on, used in, goes at, goes on, used where, apply to, applied to, cut for, attach at, use, garment use, end use,
    application, area, garment part, purpose, vị trí, vị trí sử dụng, sử dụng, ตำแหน่ง, ใช้ที่, emplacement, utilisation,
    platzierung, verwendung, einsatz, ubicación, posición, uso, posizione, impiego, aplicação, localização, plaats, 部位, 使用部位, 用途, 位置, einsatzort, posizionamento, colocación
  group: group, category, section, class, nhóm, หมวด, famille, gruppe, grupo, 类别, 分类, kategorie, catégorie, categoría, categoria
  description: >-
    description, desc, specification, spec, detail, quality, type, construction, finish, mô tả, quy cách, loại, รายละเอียด,
    ประเภท, สเปค, qualité, beschreibung, qualität, descripción, especificación, detalle, descrizione, descrição,
    omschrijving, 规格, 描述, 说明, 規格, ausführung, spezifikation, caractéristiques
  note: >-
    note, comment, remark, size, dimension, length, ghi chú, cỡ, kích thước, หมายเหตุ, ขนาด, remarque, taille, bemerkung,
    größe, observaciones, notas, medida, misura, 备注, 尺寸, 備註, hinweis, anmerkung, commentaire
  name: >-
    item, component, material, part, name, labels packing, hardware, notion, findings, article, what, fabric, trim, accessory, accessories, element, product, tên,
    nguyên phụ liệu, npl, vật tư, nguyên liệu, phụ liệu, hạng mục, รายการ, วัตถุดิบ, วัสดุ, ชื่อ, désignation, matière,
    composant, fourniture, bezeichnung, artikel, komponente, bauteil, benennung, componente, artículo, insumo, nombre,
    articolo, materiale, artigo, materiaal, onderdeel, 名称, 物料, 品名, 材料, 项目, 辅料, 面辅料, 名稱
  number: "no, #, nr, seq, pos, line, sr, s no, sl no, sr no, s n, stt, tt, ลำดับ, ที่, 序号"

# Words that a heading may hold besides the terms above.
fillers: our, your, of, the, in, or, a, garment, gmt, piece, style, we, sp, sản phẩm, par, pro, por, de, je, ตัว, การใช้, 件, 每件, teil, stück, pièce, prenda, capo
net: net, netto, neto, nette, สุทธิ

# Smallest first. Sizes in numbers need no list.
sizes: [XXS, XS, S, M, L, XL, XXL, 2XL, XXXL, 3XL, 4XL, 5XL]

# Beside "Consumption", one of these is a count of pieces or the order's need.
vague_amounts: qty, quantity, amount, amt, count, required, requirement, số lượng, sl, จำนวน, quantité, menge, cantidad

# A column whose heading is unknown and whose cells hold these is a colourway.
colours: >-
  dtm, match, matching, tonal, self, black, white, navy, blue, sky, red, green, grey, gray, brown, beige, ivory, cream, ecru,
  natural, khaki, olive, pink, wine, yellow, orange, purple, charcoal, camel, sand, tan, stone, silver, gold, gilt, nickel,
  brass, copper, gunmetal, clear, đen, trắng, xanh, đỏ, xám, vàng, ดำ, ขาว, แดง, เทา, noir, blanc, schwarz, weiß, negro, blanco
