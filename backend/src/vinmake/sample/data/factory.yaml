company:
  name: Song Thu Garment Co., Ltd.
  address: |-
    Lot 14, Road 3, Hoa Khanh Industrial Zone
    Da Nang, Vietnam
  mail_domain: songthu.example
  currency: USD

staff:
  merchandiser: {name: Mai Tran, address: mai@songthu.example}
  manager: {name: Quang Le, address: quang@songthu.example}
  admin: {name: Lan Pham, address: lan@songthu.example}

clients:
  marlowe:
    name: Marlowe & Finch Ltd
    address: "41 Tanner Row\nLeeds LS2 7QF, United Kingdom"
    contacts:
      - {name: Harriet Cole, address: harriet.cole@marlowefinch.example}
      - {name: Owen Pritchard, address: owen.pritchard@marlowefinch.example}
  norrvik:
    name: Norrvik Atelier AB
    address: "Vävargatan 8\n413 04 Göteborg, Sweden"
    contacts:
      - {name: Elin Sandberg, address: elin@norrvik.example}
      - {name: Jonas Ek, address: jonas@norrvik.example}
  cedar:
    name: Cedar Coast Supply Inc.
    address: "2200 Cannery Way\nPortland, OR 97209, USA"
    contacts:
      - {name: Marcus Bell, address: marcus@cedarcoast.example}
  wattle:
    name: Wattle Lane Pty Ltd
    address: "17 Foundry Street\nCollingwood VIC 3066, Australia"
    contacts:
      - {name: Priya Nair, address: priya.nair@wattlelane.example}
  annhien:
    name: Công ty TNHH Thời trang An Nhiên
    address: "86 Đường Hoa Sứ\nThành phố Hồ Chí Minh"
    domestic: true
    language: vi
    currency: VND
    incoterm: EXW
    contacts:
      - {name: Võ Thu Hà, address: thuha@annhien.example}
  baanrin:
    name: Baan Rin Apparel Co., Ltd.
    address: "59/4 Soi Rim Khlong\nBangkok 10110, Thailand"
    language: th
    currency: THB
    contacts:
      - {name: ณัฐชา วงศ์สวัสดิ์, address: natcha@baanrin.example}

# What one USD bought, by how many days ago.
exchange_rates:
  380: {VND: 25450, CNY: 7.28, THB: 34.4, EUR: 0.95, JPY: 154}
  270: {VND: 25780, CNY: 7.25, THB: 33.9, EUR: 0.91, JPY: 149}
  180: {VND: 26100, CNY: 7.18, THB: 32.8, EUR: 0.87, JPY: 146}
  90: {VND: 26280, CNY: 7.13, THB: 32.3, EUR: 0.86, JPY: 150}
  2: {VND: 26320, CNY: 7.08, THB: 32.1, EUR: 0.86, JPY: 153}

costing:
  cost_per_minute: 1750
  labour_currency: VND
  efficiency: 0.58
  defect: 0.02
  waste:
    {main_fabric: 0.04, contrast_fabric: 0.05, lining: 0.03, pocketing: 0.03, rib: 0.06, interlining: 0.05,
     padding: 0.02, thread: 0.15, zip: 0.02, button: 0.03, hardware: 0.03, elastic: 0.03, tape: 0.03, cord: 0.03,
     label: 0.02, hangtag: 0.02, sticker: 0.02, polybag: 0.02, hanger: 0.01, carton: 0, packaging: 0.02, trim: 0.03}
  overheads:
    fob_charges: {name: Trucking and export papers, amount: 320, currency: USD, basis: order}
    samples: {name: Patterns and samples, amount: 220, currency: USD, basis: order}
    inbound: {name: Inbound freight, amount: 4500000, currency: VND, basis: order}

# What the manager types when a pack or a mail names such work.
processes:
  wash: {amount: 9000, currency: VND, basis: piece}
  print: {amount: 7500, currency: VND, basis: piece}
  embroidery: {amount: 6000, currency: VND, basis: piece}
  test: {amount: 140, currency: USD, basis: colour}

quoting:
  margin_floor: 0.08
  production_days: 35
  vat: 0.08
  own_places: {FOB: Da Nang, FCA: Da Nang, EXW: Da Nang}

margins:
  - {margin: 0.18}
  - {category: blazer, margin: 0.2}
  - {category: t-shirt, margin: 0.13}
  - {client: marlowe, margin: 0.17}
  - {client: marlowe, category: shirt, margin: 0.15}
  - {client: wattle, margin: 0.16, commission: 0.04}
  - {client: annhien, margin: 0.14}
