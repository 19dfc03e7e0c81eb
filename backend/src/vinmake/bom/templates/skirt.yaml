version: skirt_v2
names: skirt, skort, miniskirt, chân váy, váy, กระโปรง, jupe, falda, gonna, saia, damenrock, 半身裙, 半裙, 短裙
cut: flared
sewing_minutes: 15
minutes_for: {lining: 8}
consumption:
  main_fabric: [1.1, m]
  lining: [0.8, m]
  interlining: [0.1, m]
  thread: [120, m]
  button: [1, pc]
lines:
  zip: {component: Invisible zip, kind: zip, only_without_pack: true}
  fusing: {component: Waistband fusing, kind: interlining}
  hook_and_eye:
    component: Hook and eye
    kind: hardware
    consumption: [1, set]
    only_with: zip
    printed_as: hook, móc cài, móc gài, ตะขอ, agrafe, haken, corchete, gancio, colchete, 钩, 风纪扣
