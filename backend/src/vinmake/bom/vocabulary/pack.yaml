# The labels of a pack's heading, each followed by its value.
labels:
  style_ref: >-
    style no, style number, style #, style ref, style reference, style code, style id, style nr, product id, product code,
    product no, product number, design code, design no, design number, line no, model no, model number, garment no, mã hàng,
    mã sản phẩm, mã sp, mã kiểu, รหัสสินค้า, รหัสแบบ, รหัสสไตล์, เลขที่แบบ, modellnummer, modell nr, réf modèle, 款号
  possible_ref: >-
    style, model, article, art, art no, article no, item no, ref, reference, sku, modèle, modell, modelo, modello, artikel,
    artikelnummer, articolo, artículo, estilo, référence, referencia, สไตล์, รุ่น
  style_name: >-
    style name, product name, garment name, design name, model name, style description, name, description, garment, product,
    tên hàng, tên sản phẩm, ชื่อสินค้า, ชื่อแบบ, désignation, bezeichnung, nombre, descripción, descrizione
  category: category, class, garment type, product type, loại hàng, chủng loại, ประเภท, catégorie, kategorie, categoría
  season: season, mùa, ฤดูกาล, ซีซั่น, saison, temporada, stagione
  base_size: base size, sample size, reference size, fit size, costing size, size gốc, cỡ gốc, size mẫu, ไซส์ตัวอย่าง
  colourway: colourway, colorway, colour, color, option, màu, สี, coloris, farbe
  sewing_minutes: >-
    sam, smv, sewing minutes, sewing time, standard minutes, standard allowed minutes, standard minute value, thời gian may,
    เวลาเย็บ, nähzeit, temps de confection
  other: >-
    brand, brand name, designer, date, status, division, owner, version, revision, customer, buyer, vendor, supplier,
    main fabric, size range, department, lifecycle, khách hàng, ลูกค้า

# Phrases that hold a garment's name and mean something else.
not_garments: dress form, dress code, quần áo, base coat, top coat

# Titles and sheet names.
titles:
  bom: >-
    bom, bill of material, material, materials list, fabric, trim, component, findings, accessories, notions, haberdashery,
    label, packaging, what goes into, build sheet, nguyên phụ liệu, npl, phụ liệu, nguyên liệu, định mức, วัตถุดิบ, วัสดุ,
    nomenclature, fournitures, stückliste, materialliste, zutaten, materiales, avíos, distinta base, materiali, materiais
  pack: >-
    tech pack, techpack, technical pack, technical specification, spec sheet, specification sheet, technical dossier,
    tài liệu kỹ thuật, เทคแพ็ค, fiche technique, dossier technique, ficha técnica, scheda tecnica
  measurements: >-
    measurement, measures, size chart, size spec, size specification, graded spec, grading, pom, point of measure, thông số,
    ตารางไซส์, ตารางขนาด, mesures, maßtabelle, medidas, misure
  other: >-
    colourways, colorways, colour card, color card, colour range, colour line up, construction, workmanship, stitches,
    sewing instruction, how it is sewn, revision log, revision history, revisions, change log, change history, rev log,
    amendment record, lab dip, fit comments, fit notes, approvals, sign off, care instruction, price list, invoice,
    packing list, quy cách may, bảng giá, báo giá, วิธีเย็บ, ใบเสนอราคา
  superseded: superseded, obsolete, do not use, old, archive, archived, cũ, ยกเลิก

# Rows that head a group of materials, with the kind of a line in the group whose own name does not tell.
sections:
  cloth: >-
    fabric, fabrication, cloth, textile, material, main material, shell lining, nguyên liệu, vải, ผ้า, tissu, stoffe, tela,
    tejido, tessuti, tecido
  main_fabric: shell, main fabric, shell fabric, self, body fabric
  lining: lining
  interlining: interlining, interfacing, fusing, fusible
  thread: thread, sewing thread
  zip: zip, zipper
  button: button
  hardware: hardware
  label: label, labelling, labeling, branding, nhãn, ป้าย
  packaging: >-
    packaging, packing, packing material, packing trim, labels packaging, phụ liệu đóng gói, đóng gói, บรรจุภัณฑ์, emballage,
    verpackung, embalaje, imballo, embalagem
  artwork: artwork, process, processes, treatment, wash, finishing
  trim: >-
    trim, trimming, sewing trim, sewing, accessories, notions, findings, sundries, other, phụ liệu, phụ liệu may, อุปกรณ์,
    fournitures, zutaten, avíos, accessori, aviamentos

# Rows of a BOM table that are not materials.
not_lines: >-
  total, subtotal, sub total, grand total, note, please note, remark, comment, approved, prepared, checked, signature date,
  page, style, season, date, cm cost, cmt, labour, labor, overhead, profit, freight, tổng, cộng, ghi chú, người lập, รวม,
  หมายเหตุ, summe, totale
withdrawn: deleted, cancelled, canceled, not used, dropped, removed, hủy, huỷ, ยกเลิก, entfällt, supprimé

# A document that opens with one of these may list materials, and is not a tech pack.
commercial: >-
  price list, pricelist, rate list, invoice, quotation, purchase order, packing list, moq, minimum order, min order, bảng giá,
  báo giá, hóa đơn, tối thiểu, ใบเสนอราคา, ขั้นต่ำ
