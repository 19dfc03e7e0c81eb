negotiation.number_taken: เลขที่ใบเสนอราคา {number} เป็นของ {client} อยู่แล้ว
card.revision: แก้ไขใบเสนอราคา
card.outcome: ผลการเสนอราคา
card.deadline: กำหนดส่ง
workflow.revise-quote: แก้ไขใบเสนอราคา
workflow.record-outcome: บันทึกว่าได้งาน เสียงาน หรือยกเลิก
workflow.mind-deadline: เตือนว่าใบเสนอราคาใกล้ถึงกำหนด
action.revision.approve: เริ่มฉบับแก้ไข
action.outcome.approve: บันทึกผล
action.leave_open: ไม่บันทึก
action.noted: รับทราบ
pipeline.stage.dropped: ลูกค้ายกเลิก
heading.changes: สิ่งที่เปลี่ยน
heading.quoted_price: ราคาที่เสนอ
heading.margin_at_target: มาร์จิ้นที่ราคาเป้าหมาย
heading.break_even: จุดคุ้มทุน
heading.lever: วิธีลดราคา
heading.saving: ลดได้
source.held: ตามฉบับที่ {revision}
lever.clears_one: เสนอ {quantity} ตัว ซึ่งถึง MOQ ของ {material}
lever.clears_all: เสนอ {quantity} ตัว ซึ่งถึง MOQ ทุกรายการ
lever.colours: ผลิตเฉพาะสี {colours}
lever.swap: '{material}: ซื้อ {article} จาก {supplier}'
lever.meet_target: ลดมาร์จิ้นให้ได้ราคาเป้าหมาย
lever.to_the_floor: ลดมาร์จิ้นถึงขั้นต่ำของโรงงาน
change.alternative: '{style}: เสนอเป็นอีกทางเลือก โดยแบบเดิมคงไว้'
change.quantities: '{style}: จำนวน {before} → {after}'
change.colours: '{style}: สี {before} → {after}'
change.files: '{style}: เทคแพ็ก {before} → {after}'
change.rework_bom: '{style}: เปิด BOM อีกครั้ง'
change.rework_cost: '{style}: เปิดต้นทุนอีกครั้ง'
change.price: '{style}: {price} {currency} สำหรับ {quantity} ตัว'
change.terms: 'เงื่อนไข: {before} → {after}'
change.validity: ยืนราคาถึง {before} → {after}
negotiation.unplaced_sum: 'Brain ไม่ได้ถือว่านี่เป็นราคาเป้าหมาย โปรดตรวจสอบ: “{words}”'
negotiation.which_price: '{style}: ลูกค้าระบุหลายราคา ({prices}) โปรดพิมพ์ราคาเป้าหมาย'
negotiation.which_style: ลูกค้าไม่ได้ระบุว่าตัวเลขเป็นของสไตล์ใด จึงใส่ไว้หลายสไตล์ โปรดตรวจสอบแต่ละสไตล์
negotiation.other_style: '{style} ไม่อยู่ในใบเสนอราคานี้ ต้องเปิดคำขอใหม่'
negotiation.how_long: ลูกค้ากล่าวถึงระยะยืนราคา โปรดตรวจสอบว่าวันที่ใหม่ตรงตามที่ต้องการ
negotiation.beside_the_pack: '{style}: เพิ่ม {file} ไว้ข้างไฟล์เดิมแล้ว โปรดนำไฟล์ที่ถูกแทนที่ออก'
negotiation.file_unused: '{file} ไม่ได้ถูกใช้เป็นเทคแพ็กของสไตล์ใดในนี้'
negotiation.wrote_again: ลูกค้าเขียนมาอีกครั้ง และการ์ดได้รวมอีเมลนั้นแล้ว
negotiation.imported: ใบเสนอราคานี้มีมาก่อน Brain และไม่มีต้นทุน แต่ละสไตล์ที่ยังเปิดอยู่จะต้องทำ BOM และต้นทุนก่อน
negotiation.name_the_alternative: '{style}: โปรดตั้งชื่อทางเลือกเพื่อให้ลูกค้าแยกออก'
negotiation.newer_prices: '{style}: สมุดราคาเปลี่ยนไปหลังคิดต้นทุน ตัวเลขเหล่านี้ใช้ราคาเดิม'
negotiation.below_floor: '{style}: มาร์จิ้นต่ำกว่าขั้นต่ำของโรงงาน'
negotiation.other_quotation: สองฉบับนี้เป็นคนละใบเสนอราคา
outcome.choose_one: โปรดเลือกผลอย่างน้อยหนึ่งสไตล์
outcome.why_lost: '{style}: โปรดระบุเหตุผลที่เสียงาน'
outcome.which_price: '{style}: โปรดเลือกฉบับและจำนวนที่ได้งาน'
outcome.never_sent: ฉบับที่ {revision} ยังไม่ได้บันทึกว่าส่งแล้ว
outcome.had_expired: ฉบับที่ {revision} หมดอายุเมื่อ {date}
outcome.won_at: '{style}: ฉบับที่ {revision} จำนวน {quantity} ตัว ราคา {unit_price} {currency}'
outcome.closed: '{name} บันทึกผลแล้ว'
deadline.near: ลูกค้าต้องการใบเสนอราคาภายใน {date} และยังไม่ได้ส่ง
letter.follow_up.opening: ไม่ทราบว่าท่านได้พิจารณาใบเสนอราคาของเราแล้วหรือยัง
letter.follow_up.style: '{style}: ยืนราคาถึง {date}'
letter.follow_up.closing: หากราคา จำนวน หรือกำหนดเวลายังไม่เหมาะสม โปรดแจ้งให้เราทราบเพื่อหาทางออกร่วมกัน
action.to_revision: แก้ไขใบเสนอราคา
action.to_outcome: บันทึกผล
action.stand_firm: คงใบเสนอราคาเดิม
action.something_else: เรื่องอื่น
negotiation.answers: อีเมลนี้น่าจะตอบใบเสนอราคา {number}
chat.arrival_joined: อีเมลนี้ตอบคำขอหรือใบเสนอราคาก่อนหน้า และถูกส่งไปยังการ์ดนั้นแล้ว
change.nothing: ยังไม่มี
source.planned: '{name} กำหนดสำหรับฉบับนี้'
source.same_margin: ตามมาร์จิ้นของฉบับที่ {revision}
negotiation.change_the_bom: 'โปรดแก้ BOM สำหรับฉบับนี้: “{note}”'
negotiation.risen: '{style}: ราคาสำหรับ {quantity} ตัวสูงกว่า {price} ที่เสนอไว้'
negotiation.say_what_changes: '{style}: โปรดระบุสิ่งที่ต้องเปลี่ยนใน BOM หรือเพิ่มเทคแพ็กฉบับแก้ไข'
negotiation.reopens: '{style} บันทึกไว้ว่าได้งาน และจะถูกเปิดอีกครั้ง'
negotiation.newer_rates: '{style}: อัตราแลกเปลี่ยนเปลี่ยนไป จำนวนที่ต้นทุนเปลี่ยนจะคิดด้วยอัตราใหม่'
negotiation.being_reworked: มีสไตล์ที่กำลังแก้ไข ใบเสนอราคาจะถูกร่างทันทีที่อนุมัติต้นทุน
outcome.other_terms: ลูกค้าตอบรับด้วยเงื่อนไขที่ต่างจากที่เสนอ โปรดตรวจสอบว่าเป็นคำสั่งซื้อหรือการต่อรอง
outcome.which_alternative: ลูกค้าตอบรับแต่ไม่ได้ระบุทางเลือก โปรดเลือก
outcome.wrote_since: หลังจากนั้นลูกค้าขอเปลี่ยนแปลง ซึ่งรอผู้จัดการอยู่ อีเมลอยู่ในหน้า RFQ
letter.hold.opening: 'ขอบคุณสำหรับอีเมล เราได้ทบทวนตัวเลขอีกครั้งแล้ว และขอยืนยันใบเสนอราคาเดิม:'
letter.hold.closing: เราหวังว่าจะยังได้รับโอกาสผลิตคำสั่งซื้อนี้
