version: blazer_v1
names: >-
  blazer, blazer jacket, suit jacket, sport coat, sports coat, sportcoat, tailored jacket, dinner jacket, tuxedo,
  áo vest, veston, áo khoác blazer, áo khoác vest, เบลเซอร์, สูท, sakko, americana, veste de costume, 西装, 西服
sewing_minutes: 75
consumption:
  main_fabric: [1.7, m]
  lining: [1.3, m]
  interlining: [0.8, m]
  thread: [280, m]
  button: [9, pc]
lines:
  lining: {component: Lining, kind: lining, only_without_pack: true}
  buttons: {component: Buttons, kind: button, only_without_pack: true}
  fusing: {component: Fusing, kind: interlining}
  pocketing: {component: Pocketing, kind: pocketing}
  shoulder_pads:
    component: Shoulder pads
    kind: padding
    consumption: [1, pair]
    printed_as: pad, shoulderpad, đệm vai, ken vai, ฟองน้ำ, เสริมไหล่, épaulette, schulterpolster, hombrera, spalline, ombreira
  hanger: {component: Hanger, kind: hanger}
