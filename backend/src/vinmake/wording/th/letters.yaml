card.letter: จดหมายถึงลูกค้า
workflow.write-to-buyer: สอบถามลูกค้าหรือปฏิเสธคำขอ
action.ask_buyer: สอบถามลูกค้า
action.release: ส่งต่อให้เมอร์แชนไดเซอร์
action.letter.approve: อนุมัติจดหมาย
action.letter.discard: ไม่ต้องส่ง
letter.subject: คำขอของท่านถึง {company}
letter.ask.opening: ขอบคุณสำหรับคำขอของท่าน เพื่อให้เสนอราคาได้ถูกต้อง รบกวนขอข้อมูลเพิ่มเติมดังนี้
letter.ask.closing: บริษัทจะส่งใบเสนอราคาทันทีที่ได้รับคำตอบ
letter.decline.opening: ขอบคุณที่ท่านนึกถึงบริษัท ต้องขออภัยที่ครั้งนี้ไม่สามารถเสนอราคาสำหรับรายการต่อไปนี้
letter.decline.closing: บริษัทยินดีรับพิจารณาสไตล์อื่นของท่านในโอกาสต่อไป
letter.write_the_question: Brain ไม่พบข้อมูลที่ขาด โปรดเขียนคำถามของคุณในเนื้อความ
letter.nothing_to_write: ไม่มีเรื่องที่ต้องเขียนถึงลูกค้ารายนี้
letter.awaiting_answer: สอบถามลูกค้าแล้วเมื่อ {date} คำตอบจะเข้ามาในการ์ดนี้
letter.not_gone_yet: ร่างคำถามถึงลูกค้าแล้ว แต่ยังไม่ได้ส่ง
ask.pack: รบกวนส่งเทคแพ็กของ {style_ref}
ask.quantity: ต้องการให้เสนอราคา {style_ref} ที่จำนวนเท่าใด
ask.colours: '{style_ref} ต้องการสีใดบ้าง'
ask.colour_split: '{style_ref} แต่ละสีมีจำนวนเท่าใด'
ask.confirm_quantity: รบกวนยืนยันจำนวนของ {style_ref}
ask.target: ราคาเป้าหมายต่อตัวเท่าใด และเป็นสกุลเงินใด
ask.incoterm: ต้องการให้เสนอราคาตามเงื่อนไขการส่งมอบใด
ask.quote_date: ต้องการใบเสนอราคาภายในวันที่เท่าใด
ask.ship_date: ต้องการให้ส่งสินค้าภายในวันที่เท่าใด
ask.attach_files: รบกวนแนบไฟล์มากับอีเมลตอบกลับแทนลิงก์
ask.which_styles: รบกวนยืนยันรหัสสไตล์ที่ต้องการให้เสนอราคา
ask.which_pack: ท่านสอบถาม {ref} แต่ {file} เป็นของ {other} ต้องการให้เสนอราคาสไตล์ใด
ask.file_again: บริษัทเปิด {file} ไม่ได้ รบกวนส่งอีกครั้งเป็น PDF ที่ไม่มีรหัสผ่าน
ask.fabric: ผ้าหลักของ {style_ref} มีส่วนประกอบและน้ำหนักเท่าใด
ask.consumption: ท่านมีแพตเทิร์นหรืออัตราการใช้ผ้าของ {style_ref} ({parts}) หรือไม่
ask.trims: 'รบกวนยืนยันรายละเอียดและจำนวนอุปกรณ์ต่อไปนี้ของ {style_ref}: {parts}'
answer.came: '{name} เขียนเมื่อ {date}: “{words}” โปรดตรวจว่าการ์ดนี้ตรงกัน'
answer.came_with_files: '{name} ส่ง {files} เมื่อ {date}: “{words}” โปรดตรวจว่าการ์ดนี้ตรงกัน'
answer.other_quantity: คำตอบของลูกค้าระบุจำนวนอื่น ({quantities}) หากต้องการเปลี่ยน โปรดร่างสไตล์ใหม่
source.answer: จากอีเมลฉบับหลังของลูกค้า
intake.held: อีเมลนี้เข้ามาเฉพาะกล่องจดหมายของผู้จัดการ เมอร์แชนไดเซอร์จะไม่เห็นจนกว่าคุณส่งต่อหรือยืนยัน
mail.why_supplier: ผู้ส่งเป็นซัพพลายเออร์ของคุณ
reply.discussed: 'ในเธรดมีการพูดถึง{topic|addendum}: “{words}” โปรดแนบมาด้วย หรือแจ้งว่าจะส่งเมื่อใด'
addendum.size_chart: ตารางไซซ์
addendum.swatches: ตัวอย่างผ้า
addendum.certificate: ใบรับรอง
addendum.test_report: รายงานการทดสอบ
addendum.profile: โปรไฟล์บริษัท
action.approve_and_send: อนุมัติและส่ง
answer.new_terms: 'คำตอบของลูกค้าเปลี่ยนเงื่อนไขที่ขอ: {terms} ใบเสนอราคาจะเริ่มจากเงื่อนไขเหล่านี้'
