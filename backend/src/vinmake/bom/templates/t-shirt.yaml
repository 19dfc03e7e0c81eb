version: t-shirt_v2
names: >-
  t-shirt, tshirt, tee, tee shirt, polo, polo shirt, tank top, singlet, áo thun, áo phông, เสื้อยืด, โปโล, camiseta,
  maglietta, playera, t恤
sewing_minutes: 7
minutes_for: {button: 7}
consumption:
  main_fabric: [0.2, kg]
  contrast_fabric: [0.03, kg]
  rib: [0.012, kg]
  thread: [100, m]
  tape: [0.6, m]
  button: [3, pc]
lines:
  rib: {component: Neck rib, kind: rib}
  neck_tape: {component: Neck and shoulder tape, kind: tape}
