# Subjects and bodies are Jinja templates. `day(n)` is the date n days after the mail, as its writer would put it.

tour:
  brand: Norrvik Atelier
  sender: {name: Elin Sandberg, address: elin@norrvik.example}
  cc: [{name: Jonas Ek, address: jonas@norrvik.example}]
  subject: RFQ NV-1180 Freja blazer
  body: |
    Dear Mai,

    The Idun trousers fit beautifully, and we would like a blazer to go with them. The tech pack is attached.

    Style NV-1180, Freja blazer
    Quantity: 600 pcs and 1,200 pcs
    Colours for 600 pcs: Charcoal 400, Camel 200

    Please quote FOB Da Nang in USD by {{ day(7) }}. The goods should ship by {{ day(110) }}.

    Could you send a fit sample before we place the order?

    Kind regards,
    Elin Sandberg
    Product Developer, Norrvik Atelier AB
  answers:
    fit sample: Yes. We will make one in size M as soon as the cloth is in.
  styles:
    - {ref: NV-1180, name: Freja blazer, block: blazer, cloth: LT-4410, colours: {Charcoal: 400, Camel: 200}}

# Each is taken as far as the card named in `waits_at`, and left there.
waiting:
  domestic-dress:
    waits_at: reply
    days_ago: 4
    language: vi
    brand: An Nhiên
    sender: {name: Võ Thu Hà, address: thuha@annhien.example}
    subject: Yêu cầu báo giá đầm midi AN-D245
    body: |
      Chào chị Mai,

      Bên em chuẩn bị ra bộ sưu tập mới, nhờ chị báo giá giúp mẫu đầm midi mã AN-D245 theo tài liệu đính kèm.

      Số lượng: 800 chiếc
      Màu: Đen 500, Kem 300

      Chị báo giá EXW bằng VND trước ngày {{ day(6) }} giúp em nhé. Ngày giao hàng: {{ day(95) }}.

      Bên chị có may mẫu đối trước khi sản xuất không ạ?

      Em cảm ơn chị,
      Võ Thu Hà
      Công ty TNHH Thời trang An Nhiên
    styles:
      - {ref: AN-D245, name: Đầm midi Mộc Lan, block: dress, cloth: LT-2204, colours: {Đen: 500, Kem: 300}}

  short-run:
    waits_at: quotation
    days_ago: 3
    brand: Marlowe & Finch
    sender: {name: Owen Pritchard, address: owen.pritchard@marlowefinch.example}
    subject: Price for a short run of MF-2310
    body: |
      Hi Mai,

      We are trying the oxford shirt MF-2310 in two new shades, in a few shops first. Tech pack attached.

      Please quote 500 pcs and 1,500 pcs, FOB Da Nang.
      Colours for 500 pcs: Ochre 250, Teal 250
      Target price: USD 9.50

      I need the quotation by {{ day(6) }}.

      Thanks,
      Owen Pritchard
      Marlowe & Finch Ltd
    styles:
      - {ref: MF-2310, name: Washed oxford shirt, block: shirt, cloth: PL-O150, colours: {Ochre: 250, Teal: 250}, finish: Enzyme wash after sewing.}

  linen-shirt:
    waits_at: cost
    days_ago: 2
    brand: Marlowe & Finch
    sender: {name: Harriet Cole, address: harriet.cole@marlowefinch.example}
    subject: RFQ MF-2324 linen shirt
    body: |
      Dear Mai,

      For high summer we are moving our best-selling shape into linen. Please find the tech pack for MF-2324 attached.

      Quantity: 1,600 pcs
      Colours: White 900, Navy 700

      Please send your FOB price by {{ day(7) }}. Shipment by {{ day(100) }}.

      Best regards,
      Harriet Cole
      Senior Buyer, Marlowe & Finch Ltd
    styles:
      - {ref: MF-2324, name: Riviera linen shirt, block: shirt, cloth: LT-6160, colours: {White: 900, Navy: 700}}

  three-styles:
    waits_at: bom
    days_ago: 2
    brand: Wattle Lane
    sender: {name: Priya Nair, address: priya.nair@wattlelane.example}
    subject: Coastal capsule, three styles to quote
    body: |
      Hi Mai,

      Here are the three styles of our coastal capsule, each with its tech pack.

      1. WL-7031 Sorrento dress: 900 pcs (Black 500, Clay 400)
      2. WL-6018 Portsea skirt: 1,000 pcs (Black 500, Natural 500)
      3. WL-5066 Lorne trousers: 1,200 pcs (Navy 700, Sand 500)

      Could we have FOB prices in USD by {{ day(9) }}? We would ship by {{ day(120) }}.

      Cheers,
      Priya Nair
      Wattle Lane Pty Ltd
    styles:
      - {ref: WL-7031, name: Sorrento dress, block: dress, cloth: LT-2130, colours: {Black: 500, Clay: 400}}
      - {ref: WL-6018, name: Portsea skirt, block: skirt, cloth: LT-2204, colours: {Black: 500, Natural: 500}}
      - {ref: WL-5066, name: Lorne trousers, block: pants, cloth: PL-T250, colours: {Navy: 700, Sand: 500}}

  workbook:
    waits_at: bom
    days_ago: 1
    brand: Cedar Coast
    packs_as: xlsx
    sender: {name: Marcus Bell, address: marcus@cedarcoast.example}
    subject: "Quote request: CC-J318 Ridgeline jacket"
    body: |
      Hi Mai,

      No seam sealing on this one, I promise. The spec for CC-J318 is in the attached workbook.

      We need pricing on 2,000 pcs: Slate 1,200, Moss 800. FOB, target $21.00.
      Please quote by {{ day(10) }}.

      Thanks,
      Marcus Bell
      Cedar Coast Supply Inc.
    styles:
      - {ref: CC-J318, name: Ridgeline jacket, block: jacket, cloth: LT-7120, colours: {Slate: 1200, Moss: 800}, finish: Logo embroidery on the left chest.}

  new-client:
    waits_at: style
    days_ago: 1
    brand: Kestrel Workwear
    sender: {name: Daan Verhoef, address: daan@kestrelworkwear.example}
    subject: Request for quotation, canvas jacket KS-104
    body: |
      Dear Ms Tran,

      We met at the sourcing fair last month. We are a workwear label in Rotterdam, and are looking for a second factory.

      Please quote our canvas jacket KS-104 for 800 pcs (Tobacco 500, Black 300), CIF Rotterdam in EUR.
      The tech pack is attached. We would like your offer by {{ day(12) }}.

      What are your payment terms for a first order?

      Kind regards,
      Daan Verhoef
      Kestrel Workwear B.V.
    styles:
      - {ref: KS-104, name: Dock jacket, block: jacket, cloth: PL-C320, colours: {Tobacco: 500, Black: 300}}

  no-pack:
    waits_at: style
    days_ago: 1
    sender: {name: Marcus Bell, address: marcus@cedarcoast.example}
    subject: Ballpark price for a zip hoodie
    body: |
      Hi Mai,

      Design has not drawn this one yet, but I need a number for the line plan.

      Please quote a zip hoodie, style CC-H232, in 320 gsm brushed fleece, 80% cotton 20% polyester, with a
      screen print on the chest. 1,500 pcs in Black, FOB. I need the price by {{ day(14) }}.

      Thanks,
      Marcus Bell
      Cedar Coast Supply Inc.

  thai-tee:
    waits_at: intake
    language: th
    brand: Baan Rin
    sender: {name: ณัฐชา วงศ์สวัสดิ์, address: natcha@baanrin.example}
    subject: ขอใบเสนอราคาเสื้อยืด รุ่น BR-0815
    body: |
      เรียน คุณ Mai

      ทางเราขอใบเสนอราคาเสื้อยืดคอกลม รุ่น BR-0815 ตามเอกสารที่แนบมาค่ะ

      จำนวน 3,000 ตัว
      สีขาว 1,800 ตัว สีกรมท่า 1,200 ตัว
      ราคาเป้าหมาย 110 บาท

      รบกวนเสนอราคา FOB ภายในวันที่ {{ day(8) }} และส่งสินค้าภายในวันที่ {{ day(90) }} ค่ะ

      ขอบคุณค่ะ
      ณัฐชา วงศ์สวัสดิ์
      Baan Rin Apparel Co., Ltd.
    styles:
      - {ref: BR-0815, name: Songkran tee, block: t-shirt, cloth: MK-J180, colours: {White: 1800, Navy: 1200}, finish: Two-colour screen print on the chest.}

  supplier:
    waits_at: intake
    sender: {name: Vivian Zhou, address: vivian@lanting-textile.example}
    subject: New prices for linen and wool blends
    body: |
      Dear Mai,

      Flax and wool have both gone up, so our prices change from {{ day(20) }}:

      LT-6160 linen, 160 gsm: CNY 45.50 per metre
      LT-4410 wool blend twill, 260 gsm: CNY 48.00 per metre

      Our MOQ stays at 500 m per colour, and the lead time at 30 days. We can hold today's prices for any order
      that you place before then.

      Best regards,
      Vivian Zhou
      Sales, Keqiao Lanting Textile

  newsletter:
    waits_at: intake
    sender: {name: Selvedge Weekly, address: news@selvedgeweekly.example}
    subject: "This week: cotton steadies, and five fairs for your diary"
    body: |
      Hello from Selvedge Weekly!

      In this issue: cotton futures steady after a wet harvest, what digital product passports ask of a factory,
      and five sourcing fairs for your diary. Register now for our free webinar on marker efficiency.

      You are receiving this newsletter because you subscribed at selvedgeweekly.example.
      Unsubscribe: https://selvedgeweekly.example/unsubscribe
