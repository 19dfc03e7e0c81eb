models.helped: "{model} ช่วยร่างฉบับนี้"
models.failed: "โมเดล{fault|model_fault} Brain จึงทำงานโดยไม่ใช้โมเดล"
models.day_budget: งบโมเดลของวันนี้ {budget} USD หมดแล้ว Brain จึงทำงานโดยไม่ใช้โมเดล ผู้ดูแลระบบเพิ่มงบได้ในการตั้งค่า
models.request_budget: งบโมเดลของคำขอนี้ {budget} USD หมดแล้ว Brain จึงทำงานโดยไม่ใช้โมเดล ผู้ดูแลระบบเพิ่มงบได้ในการตั้งค่า
models.no_key: โมเดลยังไม่มีคีย์ Brain จึงทำงานโดยไม่ใช้โมเดล ผู้ดูแลระบบใส่คีย์ได้ในการตั้งค่า
models.key_lost: อ่านคีย์ของโมเดลที่บันทึกไว้ไม่ได้ Brain จึงทำงานโดยไม่ใช้โมเดล ผู้ดูแลระบบใส่คีย์ใหม่ได้ในการตั้งค่า
models.unpriced: Brain ไม่ทราบราคาของ {model} จึงคุมงบไม่ได้ โปรดตรวจชื่อในการตั้งค่าหรือเลือกโมเดลอื่น
models.needs_prices: โปรดใส่ราคาขาเข้าและขาออกของเซิร์ฟเวอร์นี้ ใส่ 0 หากไม่มีค่าใช้จ่าย
models.needs_server: โปรดใส่ที่อยู่เซิร์ฟเวอร์และชื่อโมเดล
models.needs_key: โปรดใส่คีย์ API
models.key_again: โปรดใส่คีย์ API อีกครั้ง คีย์ที่บันทึกไว้จะไม่ถูกส่งไปยังผู้ให้บริการหรือที่อยู่อื่น
models.bad_address: "ที่อยู่ต้องขึ้นต้นด้วย http:// หรือ https:// และต้องไม่มีรหัสผ่าน ? หรือ #"
models.none: ยังไม่ได้ตั้งค่าโมเดล
models.works: "{model} ตอบแล้ว การเชื่อมต่อใช้งานได้"

model_fault.timeout: ใช้เวลาตอบนานเกินไป
model_fault.hanging: ไม่ตอบมาหลายนาทีแล้ว
model_fault.outage: ติดต่อไม่ได้
model_fault.busy: มีงานมากเกินไป
model_fault.key_refused: ไม่ยอมรับคีย์ API
model_fault.no_credit: ไม่มีเครดิตเหลือในบัญชี
model_fault.unknown_model: ไม่มีอยู่ตามชื่อหรือที่อยู่นี้
model_fault.too_long: รับข้อความยาวขนาดนี้ไม่ได้
model_fault.rejected: ไม่ยอมรับคำขอ
model_fault.refused: ปฏิเสธที่จะตอบ
model_fault.cut_off: หยุดก่อนตอบจบ
model_fault.malformed: ให้คำตอบที่ใช้ไม่ได้

field.provider: ผู้ให้บริการ
field.model: โมเดล
field.base_url: ที่อยู่เซิร์ฟเวอร์
field.api_key: คีย์ API
field.input_price: ราคาขาเข้า
field.output_price: ราคาขาออก
field.request_budget: งบต่อคำขอ
field.day_budget: งบต่อวัน
field.timeout_seconds: จำนวนวินาทีที่รอ

source.guessed: โมเดลเดาจากคำขอของลูกค้า
guess.kind: "โมเดลเดาว่าเป็น{kind|guess.mail} จากข้อความ \"{written}\""
guess.rules_differ: "กฎของ Brain เห็นว่าเป็น{kind|guess.mail}"
guess.stays_with_manager: อีเมลนี้ยังอยู่กับผู้จัดการ เพราะอาจมีราคาของซัพพลายเออร์
guess.mail.rfq: คำขอใบเสนอราคา
guess.mail.followup: อีเมลติดตามเรื่องเดิม
guess.mail.supplier: อีเมลจากซัพพลายเออร์
guess.mail.internal: อีเมลจากเพื่อนร่วมงาน
guess.mail.spam: สแปม
guess.style_ref: "โมเดลเดาว่า {value} เป็นรหัสแบบ จากข้อความ \"{written}\" ถูกต้องหรือไม่"
guess.quantities: "{style|mail.style}: โมเดลเดาว่าจำนวนคือ {value} จากข้อความ \"{written}\" ถูกต้องหรือไม่"
guess.colours: "{style|mail.style}: โมเดลเดาว่าสีคือ {value} จากข้อความ \"{written}\" ถูกต้องหรือไม่"
guess.season: "โมเดลเดาว่าฤดูกาลคือ {value} จากข้อความ \"{written}\" ถูกต้องหรือไม่"
guess.incoterm: "โมเดลเดาว่าเงื่อนไขการส่งมอบคือ {value} จากข้อความ \"{written}\" ถูกต้องหรือไม่"
guess.named_place: "โมเดลเดาว่าสถานที่ตามเงื่อนไขการส่งมอบคือ {value} จากข้อความ \"{written}\" ถูกต้องหรือไม่"
guess.quote_by: "โมเดลเดาว่าต้องเสนอราคาภายใน {value} จากข้อความ \"{written}\" ถูกต้องหรือไม่"
guess.ship_by: "โมเดลเดาว่าต้องส่งสินค้าภายใน {value} จากข้อความ \"{written}\" ถูกต้องหรือไม่"
guess.buyer_materials: "โมเดลเดาว่าลูกค้าจัดหาวัตถุดิบเอง: \"{written}\" ผู้จัดการจะเห็นข้อความนี้เมื่อคิดต้นทุน"
guess.payment_terms: "โมเดลเดาว่านี่คือเงื่อนไขการชำระเงิน: \"{written}\" ผู้จัดการจะเห็นเมื่อทำใบเสนอราคา"
guess.delivery_place: "โมเดลเดาว่านี่คือสถานที่ส่งของ: \"{written}\" โปรดตรวจว่าเงื่อนไขการส่งมอบและสถานที่ครอบคลุมแล้ว"
guess.category: "โมเดลเดาว่าประเภทคือ \"{category|category}\" จากข้อความ \"{written}\" ถูกต้องหรือไม่"
guess.instruction: "โมเดลชี้ว่าลูกค้าเขียนไว้ว่า: \"{written}\""
models.no_judge: ตัวให้คะแนนต้องใช้คีย์ API และโมเดลที่สองซึ่งต่างจากโมเดลที่ร่าง ผู้ดูแลระบบตั้งค่าทั้งสองได้ในการตั้งค่า
