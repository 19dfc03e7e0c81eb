# The past year's RFQs. Every cost and price is worked out when the sample is made.
# With no outcome, the buyer has not answered yet. `dropped` was declined before it was costed.

letters:
  en:
    subject: "RFQ {{ style.ref }} {{ style.name }}"
    body: |
      Dear Mai,

      Please quote {{ style.ref }}, {{ style.name }}, for {{ quantity }} pcs. The tech pack is attached.
      Colours: {{ colours }}.
      We need your {{ client.incoterm }} price in {{ client.currency }} by {{ day(7) }}.

      Best regards,
      {{ sender.name }}
      {{ client.name }}
  vi:
    subject: "Yêu cầu báo giá mã {{ style.ref }}"
    body: |
      Chào chị Mai,

      Nhờ chị báo giá mã {{ style.ref }}, số lượng {{ quantity }} chiếc, theo tài liệu kỹ thuật đính kèm.
      Màu: {{ colours }}.
      Bên em cần giá {{ client.incoterm }} bằng {{ client.currency }} trước ngày {{ day(7) }}.

      Cảm ơn chị,
      {{ sender.name }}
      {{ client.name }}
  th:
    subject: "ขอใบเสนอราคา รุ่น {{ style.ref }}"
    body: |
      เรียน คุณ Mai

      รบกวนเสนอราคารุ่น {{ style.ref }} จำนวน {{ quantity }} ตัว ตามเอกสารแนบค่ะ
      สี: {{ colours }}
      ขอราคา {{ client.incoterm }} เป็น {{ client.currency }} ภายในวันที่ {{ day(7) }} ค่ะ

      ขอบคุณค่ะ
      {{ sender.name }}
      {{ client.name }}

rfqs:
  - {days_ago: 352, client: marlowe, outcome: won, style: {ref: MF-2104, name: Everyday poplin shirt, block: shirt, cloth: PL-P120, colours: {White: 1200, Sky: 800}}}
  - {days_ago: 340, client: cedar, outcome: won, style: {ref: CC-T110, name: Trail tee, block: t-shirt, cloth: MK-J180, colours: {Black: 3000, White: 2000}}}
  - {days_ago: 329, client: norrvik, outcome: won, style: {ref: NV-3302, name: Alva trousers, block: pants, cloth: LT-4285, colours: {Black: 700, Navy: 500}}}
  - {days_ago: 317, client: annhien, outcome: won, style: {ref: AN-D201, name: Đầm midi Hạ Vy, block: dress, cloth: LT-2130, colours: {Đen: 400, Kem: 300}}}
  - {days_ago: 305, client: marlowe, outcome: won, style: {ref: MF-2131, name: Button-down oxford shirt, block: shirt, cloth: PL-O150, colours: {White: 900, Blue: 900}}}
  - {days_ago: 294, client: wattle, outcome: lost, reason: A mill-owned factory was 6% cheaper, style: {ref: WL-5012, name: Weekend chino, block: pants, cloth: PL-T250, colours: {Stone: 800, Olive: 600}}}
  - {days_ago: 281, client: baanrin, outcome: won, style: {ref: BR-0412, name: Basic tee, block: t-shirt, cloth: MK-J180, colours: {ขาว: 1500, ดำ: 1500}}}
  - {days_ago: 268, client: cedar, outcome: dropped, reason: Too few pieces for the dye lot, style: {ref: CC-H204, name: Staff hoodie, block: hoodie, cloth: MK-T300, colours: {Rust: 80}}}
  - {days_ago: 256, client: marlowe, outcome: lost, reason: The buyer cut the style from the range, style: {ref: MF-2158, name: Slim poplin shirt, block: shirt, cloth: PL-P120, colours: {White: 900, Pink: 600}}}
  - {days_ago: 243, client: norrvik, outcome: won, style: {ref: NV-4410, name: Saga skirt, block: skirt, cloth: LT-4410, colours: {Charcoal: 900}}}
  - {days_ago: 231, client: cedar, outcome: won, style: {ref: CC-H210, name: Harbor hoodie, block: hoodie, cloth: MK-F320, colours: {Heather: 1200, Navy: 1200}}}
  - {days_ago: 219, client: marlowe, outcome: won, style: {ref: MF-2177, name: Flannel work shirt, block: shirt, cloth: CP-1165, colours: {Forest: 1000, Charcoal: 1000}}}
  - {days_ago: 206, client: annhien, outcome: lost, reason: Khách cần giao trong 30 ngày, style: {ref: AN-S114, name: Áo sơ mi công sở, block: shirt, cloth: PL-P120, colours: {Trắng: 800}}}
  - {days_ago: 195, client: wattle, outcome: won, style: {ref: WL-5040, name: Tapered chino, block: pants, cloth: PL-T250, colours: {Navy: 1200, Sand: 1000}}}
  - {days_ago: 183, client: wattle, outcome: dropped, reason: No line free before their ship date, style: {ref: WL-7002, name: Market dress, block: dress, cloth: LT-6160, colours: {Natural: 500}}}
  - {days_ago: 171, client: marlowe, outcome: won, style: {ref: MF-2203, name: Relaxed oxford shirt, block: shirt, cloth: PL-O150, colours: {White: 1400, Ecru: 1000}}}
  - {days_ago: 160, client: baanrin, outcome: lost, reason: Placed with a factory in Thailand, style: {ref: BR-0688, name: Riverside dress, block: dress, cloth: LT-2130, colours: {ครีม: 600}}}
  - {days_ago: 148, client: cedar, outcome: won, style: {ref: CC-T126, name: Heavyweight tee, block: t-shirt, cloth: MK-J220, colours: {Natural: 2400, Black: 1600}}}
  - {days_ago: 137, client: norrvik, outcome: dropped, reason: The buyer withdrew the request, style: {ref: NV-6120, name: Tove dress, block: dress, cloth: LT-2204, colours: {Black: 400}}}
  - {days_ago: 125, client: marlowe, outcome: won, style: {ref: MF-2240, name: Cutaway poplin shirt, block: shirt, cloth: PL-P120, colours: {White: 1000, Lilac: 600}}}
  - {days_ago: 112, client: marlowe, outcome: lost, reason: Our lead time was two weeks too long, style: {ref: MF-3315, name: Pleated chino, block: pants, cloth: PL-T250, colours: {Khaki: 1100}}}
  - {days_ago: 99, client: annhien, outcome: won, style: {ref: AN-V310, name: Chân váy chữ A, block: skirt, cloth: LT-4285, colours: {Đen: 600, Be: 500}}}
  - {days_ago: 87, client: baanrin, outcome: dropped, reason: The target was below our cloth cost, style: {ref: BR-0731, name: Linen shirt, block: shirt, cloth: CP-3155, colours: {ขาว: 300}}}
  - {days_ago: 74, client: marlowe, outcome: won, style: {ref: MF-2266, name: Grandad collar shirt, block: shirt, cloth: PL-O150, colours: {White: 800, Navy: 700}}}
  - {days_ago: 62, client: norrvik, outcome: won, style: {ref: NV-3340, name: Idun wide trousers, block: pants, cloth: LT-4410, colours: {Charcoal: 600, Camel: 400}}}
  - {days_ago: 48, client: cedar, outcome: dropped, reason: We do not make seam-sealed shells, style: {ref: CC-J300, name: Storm jacket, block: jacket, cloth: LT-7120, colours: {Slate: 900}}}
  - {days_ago: 23, client: marlowe, style: {ref: MF-2291, name: Camp collar shirt, block: shirt, cloth: PL-P120, colours: {Sage: 900, Ecru: 900}}}
  - {days_ago: 11, client: baanrin, style: {ref: BR-0790, name: Oversized tee, block: t-shirt, cloth: MK-J220, colours: {ดำ: 1200, เทา: 1000}}}
