version: dress_v2
names: >-
  dress, gown, sundress, shirtdress, đầm, váy liền, váy đầm, áo dài, เดรส, ชุดกระโปรง, robe, kleid, vestido, abito, vestito, 连衣裙
cut: flared
sewing_minutes: 28
minutes_for: {lining: 16}
consumption:
  main_fabric: [2.2, m]
  lining: [1.4, m]
  thread: [200, m]
lines:
  zip: {component: Invisible zip, kind: zip, only_without_pack: true}
  fusing: {component: Fusing, kind: interlining}
  hook_and_eye:
    component: Hook and eye
    kind: hardware
    consumption: [1, set]
    only_with: zip
    printed_as: hook, móc cài, móc gài, ตะขอ, agrafe, haken, corchete, gancio, colchete, 钩, 风纪扣
