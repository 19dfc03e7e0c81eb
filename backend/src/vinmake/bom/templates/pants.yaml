version: pants_v2
names: >-
  pant, trouser, jean, jeans, chino, shorts, jogger, legging, sweatpant, slacks, culotte, quần, กางเกง, pantalon,
  pantalón, pantalones, pantaloni, pantalone, hose, calça, 裤
cut: trousers
sewing_minutes: 30
minutes_for: {lining: 10}
consumption:
  main_fabric: [1.35, m]
  lining: [0.6, m]
  pocketing: [0.3, m]
  thread: [220, m]
  button: [1, pc]
lines:
  button: {component: Waist button, kind: button, only_without_pack: true}
  zip: {component: Fly zip, kind: zip}
  fusing: {component: Waistband and fly fusing, kind: interlining}
  pocketing: {component: Pocketing, kind: pocketing}
