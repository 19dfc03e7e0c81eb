# What every template shares. Raise each template's version when this changes.

# Per garment, for an adult middle size, where the category's template has no figure of its own.
consumption:
  main_fabric: [1.5, m]
  contrast_fabric: [0.3, m]
  lining: [1.0, m]
  pocketing: [0.25, m]
  rib: [0.15, m]
  interlining: [0.15, m]
  padding: [1.0, m]
  thread: [180, m]
  zip: [1, pc]
  button: [4, pc]
  hardware: [2, pc]
  elastic: [0.75, m]
  tape: [1.0, m]
  cord: [1.2, m]
  label: [1, pc]
  hangtag: [1, pc]
  sticker: [1, pc]
  polybag: [1, pc]
  hanger: [1, pc]
  carton: [0.05, pc]
  packaging: [1, pc]
  trim: [1, pc]

waste:
  main_fabric: 0.05
  contrast_fabric: 0.05
  lining: 0.03
  pocketing: 0.03
  rib: 0.05
  interlining: 0.05
  padding: 0.03
  thread: 0.15
  zip: 0.02
  button: 0.03
  hardware: 0.03
  elastic: 0.03
  tape: 0.03
  cord: 0.03
  label: 0.02
  hangtag: 0.02
  sticker: 0.02
  polybag: 0.02
  hanger: 0.02
  carton: 0
  packaging: 0.02
  trim: 0.03

lines:
  thread: {component: Sewing thread, kind: thread}
  main_label:
    component: Main label
    kind: label
    printed_as: >-
      main, brand, branded, logo, neck, signature, loop label, woven label, chính, thương hiệu, nhãn dệt, หลัก, แบรนด์,
      ป้ายคอ, ป้ายทอ, ยี่ห้อ, marque, griffe, marca, marchio, 主唛, 主标, 商标, principal, principale, hauptetikett, markenetikett, webetikett
  size_label:
    component: Size label
    kind: label
    printed_as: size, cỡ, ไซส์, ไซซ์, ขนาด, taille, talla, taglia, tamanho, 尺码, 码标, größe, größenetikett
  care_label:
    component: Care label
    kind: label
    printed_as: >-
      care, wash, washing, washcare, content, composition, fibre, fiber, giặt, sử dụng, thành phần, nhãn sườn, ซัก, แคร์,
      ดูแล, entretien, lavage, cuidado, lavado, composición, lavaggio, 洗, 成分, composizione, composição, pflegeetikett
  hangtag: {component: Hangtag with string, kind: hangtag}
  polybag: {component: Polybag, kind: polybag}
  carton: {component: Export carton, kind: carton}
