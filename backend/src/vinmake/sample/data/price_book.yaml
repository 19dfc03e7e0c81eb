# Each supplier's list was last renewed `days_ago`. `was` is an article's price before that, where it moved.
# A supplier's `terms` hold for each of its articles, unless the article says otherwise.

- name: Keqiao Lanting Textile
  domain: lanting-textile.example
  days_ago: 24
  terms: {currency: CNY, per: m, moq: 500, per_colour: true, lead_time_days: 30}
  articles:
    - {code: LT-4410, name: Wool blend twill, kind: main_fabric, composition: 55% polyester 45% wool, gsm: 260, width_cm: 150, amount: 46.5, was: 44}
    - {code: LT-4285, name: Stretch suiting, kind: main_fabric, composition: 64% polyester 32% viscose 4% elastane, gsm: 240, width_cm: 148, amount: 24.8, was: 24}
    - {code: LT-2130, name: Viscose crepe, kind: main_fabric, composition: 100% viscose, gsm: 130, width_cm: 142, amount: 15.6, was: 16.2}
    - {code: LT-2204, name: Lyocell twill, kind: main_fabric, composition: 100% lyocell, gsm: 170, width_cm: 145, amount: 23.5}
    - {code: LT-6160, name: European linen plain weave, kind: main_fabric, composition: 100% linen, gsm: 160, width_cm: 140, amount: 43, was: 38.5}
    - {code: LT-7120, name: Recycled nylon ripstop, kind: main_fabric, composition: 100% nylon, gsm: 115, width_cm: 147, amount: 19.4, moq: 1000}
    - {code: LT-9065, name: Viscose twill lining, kind: lining, composition: 100% viscose, gsm: 75, width_cm: 140, amount: 11.2, per_colour: false}

- name: Dệt Phú Lộc
  domain: detphuloc.example
  days_ago: 41
  terms: {currency: VND, per: m, moq: 600, per_colour: true, lead_time_days: 25}
  articles:
    - {code: PL-P120, name: Cotton poplin, kind: main_fabric, composition: 100% cotton, gsm: 120, width_cm: 147, amount: 54000, was: 52000}
    - {code: PL-O150, name: Cotton oxford, kind: main_fabric, composition: 100% cotton, gsm: 150, width_cm: 147, amount: 61000, was: 58500}
    - {code: PL-T250, name: Stretch chino twill, kind: main_fabric, composition: 98% cotton 2% elastane, gsm: 250, width_cm: 145, amount: 78000, was: 76000}
    - {code: PL-C320, name: Cotton canvas, kind: main_fabric, composition: 100% cotton, gsm: 320, width_cm: 150, amount: 92000}
    - {code: PL-V070, name: Cotton voile lining, kind: lining, composition: 100% cotton, gsm: 70, width_cm: 140, amount: 29000, per_colour: false}
    - {code: PL-K100, name: Pocketing, kind: pocketing, composition: 65% polyester 35% cotton, gsm: 100, width_cm: 150, amount: 112000, per: kg, moq: 25, per_colour: false, lead_time_days: 10}

- name: Chao Phraya Weaving
  domain: cpweaving.example
  days_ago: 58
  terms: {currency: THB, per: yd, moq: 1000, per_colour: true, lead_time_days: 35}
  articles:
    - {code: CP-1120, name: Cotton poplin, kind: main_fabric, composition: 100% cotton, gsm: 120, width_cm: 147, amount: 58}
    - {code: CP-1150, name: Cotton oxford, kind: main_fabric, composition: 100% cotton, gsm: 150, width_cm: 147, amount: 66}
    - {code: CP-3155, name: European linen plain weave, kind: main_fabric, composition: 100% linen, gsm: 155, width_cm: 140, amount: 158}
    - {code: CP-1165, name: Brushed cotton flannel, kind: main_fabric, composition: 100% cotton, gsm: 165, width_cm: 145, amount: 76, was: 73}
    - {code: CP-8190, name: Polyester taffeta lining, kind: lining, composition: 100% polyester, gsm: 60, width_cm: 150, amount: 21, per_colour: false}

- name: Mekong Knit
  domain: mekongknit.example
  days_ago: 17
  terms: {currency: VND, per: kg, moq: 200, per_colour: true, lead_time_days: 21}
  articles:
    - {code: MK-J180, name: Combed cotton jersey, kind: main_fabric, composition: 100% cotton, gsm: 180, width_cm: 180, amount: 142000, was: 136000}
    - {code: MK-J220, name: Heavy organic jersey, kind: main_fabric, composition: 100% cotton, gsm: 220, width_cm: 175, amount: 171000, was: 166000}
    - {code: MK-P210, name: Cotton pique, kind: main_fabric, composition: 100% cotton, gsm: 210, width_cm: 185, amount: 154000}
    - {code: MK-F320, name: Brushed fleece, kind: main_fabric, composition: 80% cotton 20% polyester, gsm: 320, width_cm: 185, amount: 138000, was: 133000}
    - {code: MK-T300, name: French terry, kind: main_fabric, composition: 100% cotton, gsm: 300, width_cm: 180, amount: 152000}
    - {code: MK-R240, name: Neck rib 1x1, kind: rib, composition: 95% cotton 5% elastane, gsm: 240, width_cm: 110, amount: 158000, moq: 10}
    - {code: MK-R380, name: Cuff and hem rib 2x2, kind: rib, composition: 95% cotton 5% elastane, gsm: 380, width_cm: 110, amount: 162000, moq: 30}

- name: Hanbit Interlining
  domain: hanbit.example
  days_ago: 73
  terms: {currency: USD, per: yd, lead_time_days: 14}
  articles:
    - {code: HB-3045, name: Fusing, kind: interlining, composition: 100% polyester, gsm: 45, width_cm: 150, amount: 0.62, was: 0.6}
    - {code: HB-5110, name: "Collar, cuff and placket fusing", kind: interlining, composition: 100% cotton, gsm: 110, width_cm: 112, amount: 1.05}
    - {code: HB-4070, name: Waistband and fly fusing, kind: interlining, composition: 100% polyester, gsm: 70, width_cm: 112, amount: 0.74}
    - {code: HB-7180, name: Chest canvas, kind: interlining, gsm: 180, width_cm: 160, amount: 2.4}
    - {code: HB-SP12, name: Shoulder pads, kind: padding, amount: 0.21, per: pair, moq: 500}
    - {code: HB-W080, name: Recycled wadding, kind: padding, composition: 100% polyester, gsm: 80, width_cm: 150, amount: 0.88}

- name: Kawase Fastening
  domain: kawase.example
  days_ago: 66
  terms: {currency: USD, per: pc, moq: 500, per_colour: true, lead_time_days: 20}
  articles:
    - {code: KW-M418, name: Fly zip, kind: zip, description: "No. 4 brass, closed end, 18 cm", amount: 0.19, was: 0.18}
    - {code: KW-C355, name: Invisible zip, kind: zip, description: "No. 3 coil, 55 cm", amount: 0.17}
    - {code: KW-C320, name: Invisible skirt zip, kind: zip, description: "No. 3 coil, 20 cm", amount: 0.11}
    - {code: KW-V568, name: Front zip, kind: zip, description: "No. 5 moulded, open end, 68 cm", amount: 0.64}
    - {code: KW-C516, name: Pocket zip, kind: zip, description: "No. 5 coil, closed end, 16 cm", amount: 0.16}
    - {code: KW-S015, name: Snap, kind: hardware, description: "Antique brass, 15 mm", amount: 1650, currency: JPY, per: gross, moq: 10, per_colour: false}
    - {code: KW-H010, name: Hook and bar, kind: hardware, description: Nickel free, amount: 0.045, per: set, moq: null, per_colour: false}
    - {code: KW-H002, name: Hook and eye, kind: hardware, amount: 0.015, per: set, moq: null, per_colour: false}
    - {code: KW-E006, name: Eyelet, kind: hardware, description: "Matt nickel, 6 mm", amount: 14, per: thousand, moq: 2, per_colour: false}

- name: Bottoni Valcalepio
  domain: valcalepio.example
  days_ago: 88
  terms: {currency: EUR, per: gross, moq: 10, lead_time_days: 28}
  articles:
    - {code: BV-CZ32, name: Corozo button 32L, kind: button, description: 4-hole, amount: 21.5, was: 20.5}
    - {code: BV-CZ24, name: Corozo button 24L, kind: button, description: 4-hole, amount: 13.8}
    - {code: BV-MP18, name: Mother of pearl button 18L, kind: button, description: 4-hole, amount: 11.9}

- name: Phụ liệu Tân Hưng
  domain: tanhung.example
  days_ago: 33
  terms: {currency: VND, per: m, lead_time_days: 10}
  articles:
    - {code: TH-B018, name: Resin button 18L, kind: button, description: 4-hole, amount: 42000, per: gross, moq: 20}
    - {code: TH-B028, name: Resin button 28L, kind: button, description: 4-hole, amount: 88000, per: gross, moq: 5}
    - {code: TH-S402, name: Sewing thread, kind: thread, description: Spun polyester, amount: 36000, was: 34000, per: cone, pack: 5000, pack_unit: m, per_colour: true}
    - {code: TH-S203, name: Topstitch thread, kind: thread, description: "Core spun, Tex 60", amount: 58000, per: cone, pack: 3000, pack_unit: m, per_colour: true}
    - {code: TH-T010, name: Neck and shoulder tape, kind: tape, description: "Cotton herringbone, 10 mm", amount: 1100}
    - {code: TH-T012, name: Stay tape, kind: tape, description: "Fusible, 12 mm", amount: 650}
    - {code: TH-E030, name: Elastic, kind: elastic, description: "Knitted, 30 mm", amount: 3200}
    - {code: TH-D008, name: Drawcord, kind: cord, description: "Flat cotton, 8 mm", amount: 2400}

- name: Sao Viet Labels
  domain: saovietlabels.example
  days_ago: 49
  terms: {currency: USD, per: thousand, moq: 1, lead_time_days: 12}
  articles:
    - {code: SV-WL01, name: Main label, kind: label, description: Woven damask, amount: 42, moq: 2}
    - {code: SV-WL02, name: Size label, kind: label, description: Woven, amount: 14}
    - {code: SV-PL03, name: Care label, kind: label, description: Printed satin, amount: 19, was: 18}
    - {code: SV-HT04, name: Hangtag with string, kind: hangtag, description: Recycled card, amount: 55}
    - {code: SV-BS05, name: Barcode sticker, kind: sticker, amount: 7}

- name: Bao bì Liên Chiểu
  domain: baobilienchieu.example
  days_ago: 12
  terms: {currency: VND, per: pc, lead_time_days: 7}
  articles:
    - {code: LC-PB01, name: Polybag, kind: polybag, description: Recycled LDPE, amount: 950}
    - {code: LC-GB02, name: Garment cover, kind: polybag, description: "Recycled LDPE, for hanging goods", amount: 2600}
    - {code: LC-HG03, name: Hanger, kind: hanger, amount: 54000, per: dozen}
    - {code: LC-CT05, name: Export carton, kind: carton, description: 5-ply, amount: 31000, was: 29000}
    - {code: LC-TS06, name: Tissue paper, kind: packaging, amount: 280}
