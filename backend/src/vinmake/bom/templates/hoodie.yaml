version: hoodie_v2
names: >-
  hoodie, hoody, sweatshirt, sweat shirt, hooded top, áo nỉ, ฮู้ด, สเวตเชิ้ต, kapuzenpullover, sweat à capuche,
  sudadera, felpa, moletom, 卫衣
sewing_minutes: 20
minutes_for: {zip: 6}
consumption:
  main_fabric: [0.65, kg]
  contrast_fabric: [0.08, kg]
  lining: [0.06, kg]
  rib: [0.1, kg]
  thread: [250, m]
  cord: [1.3, m]
  tape: [0.3, m]
lines:
  drawcord: {component: Drawcord, kind: cord, only_without_pack: true}
  rib: {component: Cuff and hem rib, kind: rib}
  neck_tape: {component: Neck tape, kind: tape}
