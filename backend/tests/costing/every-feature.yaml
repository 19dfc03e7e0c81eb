# Every rule of costing on one sheet. Prices are invented.
currency: USD
rates: {USD: 1, VND: 25000, CNY: 7}
colours: {Black: 300, Ivory: 200, Red: 100}
materials:
  - {name: Shell, consumption: 1.5, unit: m, waste: 3%, shrink_length: 4%, shrink_width: 2%, price: 28, currency: CNY, per: m, moq: 300, order_moq: 1500, per_colour: true, breaks: [{minimum: 2000, price: 24}, {minimum: 800, price: 26}]}
  - {name: Lining, consumption: 1.2, unit: m, price: 1.1, per: yd, moq: 300, order_moq: 1000, per_colour: true, moq_policy: flat, moq_fee: 80}
  - {name: Tape, consumption: 50, unit: cm, price: 1.4, currency: CNY, per: m, order_moq: 500, per_colour: true, moq_policy: flat, moq_fee: 140}
  - {name: Rib, consumption: 30, unit: g, price: 2, per: m, gsm: 250, width_cm: 100, moq: 30, per_colour: true, moq_policy: percent, moq_fee: 20%}
  - {name: Zip, consumption: 1, unit: pc, price: 0.3, per: pc, order_moq: 1000, per_colour: true, moq_policy: percent, moq_fee: 0.15}
  - {name: Pocketing, consumption: 0.25, unit: yd, price: 95000, currency: VND, per: kg, gsm: 100, width_cm: 150, moq: 500, moq_policy: waived}
  - {name: Collar fusing, article: F1, consumption: 0.05, unit: m, price: 40, per: roll, pack: 50, moq: 4}
  - {name: Cuff fusing, article: F1, consumption: 15, unit: cm, price: 40, per: roll, pack: 5000, moq: 4}
  - {name: Thread, consumption: 250, unit: m, price: 1.5, per: cone, pack: 5000, moq: 7.5, order_moq: 40.5, per_colour: true}
  - {name: Badge, consumption: 1, unit: pc, moq: 5000, buyer_supplied: true}
defect: 2%
labour: {sam: 60, cost_per_minute: 1500, currency: VND, efficiency: 40%, bands: [{from_quantity: 5000, efficiency: 65%}, {from_quantity: 1500, efficiency: 55%}]}
extras:
  - {name: Wash, amount: 0.8, basis: kg, weight_kg: 0.6}
  - {name: Print, amount: 4000, currency: VND, basis: piece, screens: 3, screen_fee: 350000}
  - {name: Embroidery, amount: 0.3, basis: stitches, stitches: 9000, stitch_unit: 12000}
  - {name: Pressing, amount: 1.2, basis: dozen}
  - {name: Lab tests, amount: 150, basis: colour}
  - {name: Samples, amount: 240, basis: order}
  - {name: Handling, amount: 1.5%, basis: materials}
  - {name: Rebate, amount: 2%, basis: price}
finance: {annual_rate: 9%, days: 80, bank_charges: 3%}
margin: 15%
commission: 3%
