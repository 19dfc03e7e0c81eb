version: shirt_v1
names: >-
  shirt, blouse, overshirt, tunic, sơ mi, áo kiểu, เชิ้ต, เสื้อเบลาส์, chemise, chemisier, hemd, bluse, camisa, blusa,
  camicia, 衬衫, 衬衣
sewing_minutes: 22
consumption:
  main_fabric: [1.5, m]
  interlining: [0.2, m]
  thread: [130, m]
  button: [11, pc]
lines:
  buttons: {component: Buttons, kind: button, only_without_pack: true}
  fusing: {component: "Collar, cuff and placket fusing", kind: interlining}
