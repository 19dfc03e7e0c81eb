# The labels of a pack's heading, each followed by its value.
labels:
  style_ref: >-
    style no, style number, style #, style ref, style reference, style code, style id, style nr, product id, product code,
    product no, product number, design code, design no, design number, line no, model no, model number, garment no, mã hàng,
    mã sản phẩm, mã sp, mã kiểu, รหัสสินค้า, รหัสแบบ, รหัสสไตล์, เลขที่แบบ, modellnummer, modell nr, réf modèle, 款号, 款式编号, 款式号, 款號
  possible_ref: >-
    style, model, article, art, art no, article no, item no, ref, reference, sku, modèle, modell, modelo, modello, artikel,
    artikelnummer, articolo, artículo, estilo, référence, referencia, สไตล์, รุ่น
  style_name: >-
    style name, product name, garment name, design name, model name, style description, name, description, garment, product,
    tên hàng, tên sản phẩm, ชื่อสินค้า, ชื่อแบบ, désignation, bezeichnung, nombre, descripción, descrizione, 款名, 款式名称, 品名
  category: category, class, garment type, product type, loại hàng, chủng loại, ประเภท, catégorie, kategorie, categoría, 品类, 类别
  season: season, mùa, ฤดูกาล, ซีซั่น, saison, temporada, stagione, 季节
  base_size: base size, base, sample size, reference size, fit size, costing size, size gốc, cỡ gốc, size mẫu, ไซส์ตัวอย่าง, 基码, 基准码, 样衣尺码, basisgröße, mustergröße, taille de base, talla base, taglia base
  colourway: colourway, colorway, colour, color, option, màu, สี, coloris, farbe
  sewing_minutes: >-
    sam, smv, sewing minutes, sewing time, standard minutes, standard allowed minutes, standard minute value, thời gian may,
    เวลาเย็บ, nähzeit, temps de confection
  other: >-
    brand, brand name, company, designer, date, status, division, owner, version, revision, customer, buyer, vendor, supplier,
    main fabric, size range, department, lifecycle, khách hàng, ลูกค้า

# Phrases that hold a garment's name and mean something else.
not_garments: dress form, dress code, quần áo, base coat, top coat

# Titles and sheet names.
titles:
  bom: >-
    bom, bill of material, material, materials list, parts list, fabric, cloth, trim, component, findings, accessories, notions, haberdashery,
    label, packaging, what goes into, made of, build sheet, nguyên phụ liệu, npl, phụ liệu, nguyên liệu, định mức, วัตถุดิบ, วัสดุ,
    nomenclature, fournitures, stückliste, materialliste, zutaten, materiales, avíos, distinta base, materiali, materiais, 物料清单, 物料表, 面辅料, 用料, 辅料
  pack: >-
    tech pack, techpack, technical pack, technical specification, spec sheet, specification sheet, technical dossier,
    tài liệu kỹ thuật, เทคแพ็ค, fiche technique, dossier technique, ficha técnica, scheda tecnica, 工艺单, 制单
  measurements: >-
    measurement, measures, size chart, size spec, size specification, graded spec, grading, pom, point of measure, thông số,
    ตารางไซส์, ตารางขนาด, mesures, maßtabelle, medidas, misure, 尺寸表, 规格表, 尺码表
  other: >-
    colourways, colorways, colour card, color card, colour range, colour line up, construction, workmanship, stitches,
    sewing instruction, how it is sewn, revision log, revision history, revisions, change log, changes, change history, rev log,
    amendment record, lab dip, testing, test requirement, test standard, inspection, fit comments, fit notes, approvals, sign off, care instruction, price list, invoice,
    packing list, quy cách may, bảng giá, báo giá, วิธีเย็บ, ใบเสนอราคา, 修改记录, 工艺要求, 缝制要求, 报价单, 配色表, verarbeitung, änderungen, montage, confección
  superseded: superseded, obsolete, do not use, old, archive, archived, cũ, ยกเลิก, 作废, 旧版

# A page with one of these is the first that a model is shown, for parts that no table lists.
sketches: >-
  sketch, flat, technical drawing, front view, back view, design detail, callout, hình vẽ, phác thảo, ภาพสเก็ตช์, 款式图, croquis,
  skizze, dibujo, bozzetto

# Rows that head a group of materials, with the kind of a line in the group whose own name does not tell.
sections:
  cloth: >-
    fabric, fabrication, cloth, textile, material, main material, shell lining, nguyên liệu, vải, ผ้า, tissu, stoffe, tela,
    tejido, tessuti, tecido, 面料, 主料
  main_fabric: shell, main fabric, shell fabric, self, body fabric
  lining: lining
  interlining: interlining, interfacing, fusing, fusible
  thread: thread, sewing thread
  zip: zip, zipper
  button: button
  hardware: hardware
  label: label, labelling, labeling, branding, nhãn, ป้าย, 唛头, etiketten, étiquettes, etiquetas
  packaging: >-
    packaging, packing, packing material, packing trim, labels packaging, phụ liệu đóng gói, đóng gói, บรรจุภัณฑ์, emballage,
    verpackung, embalaje, imballo, embalagem, 包装, 包装材料, 包装辅料, 包材
  artwork: artwork, process, processes, treatment, wash, finishing
  trim: >-
    trim, trimming, sewing trim, sewing, accessories, notions, findings, sundries, other, phụ liệu, phụ liệu may, อุปกรณ์,
    fournitures, zutaten, avíos, accessori, aviamentos, 辅料

# A table whose first column is one of these is a log, whatever else it lists.
logs: date, rev, revision, version, round, ngày, วันที่, 日期, datum, fecha, data

# Rows of a BOM table that are not materials.
not_lines: >-
  total, subtotal, sub total, grand total, note, please note, remark, comment, approved, prepared, checked, signature date,
  page, style, season, date, cm cost, cmt, labour, labor, overhead, profit, freight, tổng, cộng, ghi chú, người lập, รวม,
  หมายเหตุ, summe, totale, 合计, 备注, 制表, 审核
withdrawn: deleted, cancelled, canceled, not used, dropped, removed, hủy, huỷ, ยกเลิก, entfällt, supprimé, 取消

# A document that opens with one of these may list materials, and is not a tech pack.
commercial: >-
  price list, pricelist, rate list, invoice, quotation, purchase order, packing list, moq, minimum order, min order, bảng giá,
  báo giá, hóa đơn, tối thiểu, ใบเสนอราคา, ขั้นต่ำ
