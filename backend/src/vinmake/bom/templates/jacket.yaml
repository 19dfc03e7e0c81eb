version: jacket_v2
names: >-
  jacket, coat, overcoat, raincoat, parka, anorak, bomber, puffer, windbreaker, gilet, outerwear, shacket, trench,
  áo khoác, áo gió, áo phao, măng tô, แจ็คเก็ต, แจ็กเก็ต, เสื้อโค้ท, jacke, mantel, veste, blouson, manteau,
  chaqueta, cazadora, abrigo, giacca, giubbotto, cappotto, casaco, jaqueta, 夹克, 外套, 大衣, 羽绒服, 风衣
sewing_minutes: 60
minutes_for: {padding: 15}
consumption:
  main_fabric: [2.0, m]
  lining: [1.6, m]
  interlining: [0.3, m]
  padding: [1.5, m]
  rib: [0.25, m]
  thread: [350, m]
  button: [6, pc]
lines:
  zip: {component: Zip, kind: zip, only_without_pack: true}
  fusing: {component: Fusing, kind: interlining}
  pocketing: {component: Pocketing, kind: pocketing}
