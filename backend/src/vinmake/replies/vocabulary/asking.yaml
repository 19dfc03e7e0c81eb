# Words of a question that say nothing of what it is about.
empty: [what, which, who, whom, whose, when, where, why, how, much, many, is, are, was, were, be, been, do, does, did, has,
  have, had, will, would, should, can, could, the, a, an, of, for, in, "on", at, to, from, by, with, about, and, or, it, its,
  they, their, them, we, our, us, i, me, you, that, this, there, any, please, tell, say, says, said, want, wants, ask, asks,
  asked, need, needs, use, uses, used,
  bao nhiêu, bao lâu, bao giờ, khi nào, thế nào, như thế nào, ở đâu, là, gì, nào, ai, mấy, của, cho, có, không, được, và,
  thì, vậy, ạ, nhỉ, các, những, này, đó, bên, mình, khách, muốn, cần, yêu cầu, dùng, loại, mã, mã hàng,
  เท่าไหร่, เท่าไร, อะไร, อย่างไร, ยังไง, เมื่อไหร่, เมื่อไร, ที่ไหน, ไหน, ใคร, กี่, ไหม, หรือไม่, หรือเปล่า, ครับ, ค่ะ, คะ, ของ, คือ,
  เป็น, ลูกค้า, ต้องการ, สำหรับ, ใช้, รุ่น, สไตล์]

# A question with one of a kind's phrases needs a passage that matches one of its patterns.
figures: [price, fabric_weight, temperature, lead_time, incoterm]
price: [what price, target price, target fob, fob price, price per, unit price, price of, price for]
price_shown: ['[$€£¥₫฿]', '(?<![a-z])(?:usd|eur|gbp|vnd|thb|jpy|cny|rmb|aud|cad|nzd|chf|sek|nok|dkk|aed|zar|inr|krw)(?![a-z])',
  'dollar|euro|pound|cent|pence|yen|yuan|baht|đồng|บาท', '\d[.,]\d\d', '\d\s?(?:k|đ)\b']
fabric_weight: [gsm, fabric weight]
fabric_weight_shown: ['gsm|g/m|g/sq|gr/m|\d\s?(?:g|gr|oz|mm|momme)\b', 'weight\D{0,12}\d']
temperature: [temperature]
temperature_shown: ['°|º|degree|temperat|\d\s?[cf]\b|\b(?:cold|warm|hot|cool)\b']
lead_time: [lead time, leadtime, lead-time]
lead_time_shown: ['lead.?time|days?\b|weeks?\b|months?\b|ngày|tuần|วัน']
incoterm: [incoterm, incoterms, delivery terms]
incoterm_shown: ['\b(?:exw|fca|fas|fob|cfr|cnf|cif|cpt|cip|dap|dpu|ddp|ddu)\b|c&f|ex.?works|free on board|delivered']
