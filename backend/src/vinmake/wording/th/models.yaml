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
