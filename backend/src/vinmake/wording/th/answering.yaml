card.answer: ตอบอีเมล
workflow.answer-email: ตอบอีเมลและแจกแจงงาน
action.answer.approve: อนุมัติคำตอบ
action.answer.discard: ไม่ส่ง
action.answer.write: ร่างคำตอบ
action.answer.make_tasks: สร้างงาน
action.answer.noted: เสร็จ
heading.action_item: สิ่งที่ต้องทำ
heading.due_on: กำหนด
intent.question: คำถาม
intent.samples: ตัวอย่าง
intent.documents: เอกสาร
intent.status: ความคืบหน้า
intent.complaint: ข้อร้องเรียน
intent.change: เปลี่ยนแปลงคำสั่งซื้อ
intent.payment: การชำระเงิน
intent.meeting: ประชุมหรือเยี่ยมชม
intent.shipping: การขนส่ง
intent.information: เพื่อทราบ
urgency.low: ไม่รีบ
urgency.normal: ปกติ
urgency.high: ด่วน
answering.is: 'เรื่อง: {intent|intent} ความเร่งด่วน: {urgency|urgency}'
answering.subject: ตอบข้อความของท่าน
answering.opening.other: ขอบคุณสำหรับอีเมลของท่าน
answering.opening.complaint: ขอบคุณที่แจ้งให้ทราบ ทางเราเสียใจกับเรื่องที่เกิดขึ้นและจะตรวจสอบอย่างจริงจัง
answering.opening.information: ขอบคุณที่แจ้งให้ทางเราทราบ
answering.closing.other: หากมีข้อสงสัยเพิ่มเติม ติดต่อทางเราได้เสมอ
answering.closing.complaint: ทางเราจะแจ้งกลับทันทีที่ทราบรายละเอียดเพิ่มเติม
answering.closing.information: ทางเราได้รับทราบเรียบร้อยแล้ว
answering.will_answer: ทางเรากำลังตรวจสอบและจะแจ้งกลับ
answering.will_see_to: ทางเรารับเรื่องไว้แล้วและจะแจ้งกลับ
answering.fact.lead_time: ระยะเวลาผลิตตามใบเสนอราคา {number} คือ {value}
answering.fact.payment_terms: เงื่อนไขการชำระเงินตามใบเสนอราคา {number} คือ {value}
answering.fact.validity: ใบเสนอราคา {number} มีผลถึง {value}
answering.fact.delivery_terms: ราคาในใบเสนอราคา {number} เป็นราคา {value}
answering.from_quotation: จากใบเสนอราคา {number} ฉบับที่ {revision}
answering.from_mail: จากอีเมลของเรา “{subject}” เมื่อ {date}
answering.held: 'ประเด็นที่ยังไม่มีข้อมูลตอบ: {count} อีเมลแจ้งว่าจะตอบภายหลัง'
answering.not_addressed: 'คำตอบอาจตกหล่นประเด็นนี้: “{question}”'
answering.other_language: ส่วนนี้ไม่ได้ใช้ภาษาเดียวกับที่อีกฝ่ายเขียนมา
answering.other_recipient: ผู้ที่เขียนมาไม่อยู่ในรายชื่อผู้รับ
answering.figure: ไม่มีข้อมูลรองรับ “{words}” โปรดยืนยันว่าตั้งใจเขียนเช่นนี้
answering.overstep: “{words}” อาจเป็น{matter|overstep} โปรดลบออก หรือยืนยันว่าตั้งใจเขียนเช่นนี้
answering.which_mail: อีเมลฉบับไหน เลือก อธิบาย หรือแนบมาได้เลย
answering.attach_the_mail: ไม่พบอีเมลที่ตรงกัน โปรดระบุผู้ส่งหรือหัวเรื่อง หรือแนบอีเมลมา
answering.mail_from: '{subject} · {name}'
tasks.no_such_task: ไม่มีงานนี้
tasks.not_for_them: บุคคลนั้นดูอีเมลนี้ไม่ได้ จึงรับงานนี้ไม่ได้
step.analysis_agent: วิเคราะห์
step.task_agent: งาน
step.reply_agent: ร่างคำตอบ
step.reviewer_agent: ตรวจทาน
step.draft: ร่าง
step.read: อ่านอีเมล
step.commit: บันทึกการอนุมัติ
step.confirm: เปิด RFQ
answering.confirm_earlier: "Brain นำ “{words}” มาจากสิ่งที่เคยส่งไป โปรดยืนยันว่าตรงคำถามและยังถูกต้อง หรือแก้ไข"
answering.answered_before: "{name} อนุมัติคำตอบของอีเมลนี้แล้วเมื่อ {date} โปรดยืนยันหากต้องการส่งอีกฉบับ"
answering.instruction_unused: "คำตอบนี้ไม่ได้เขียนโดยโมเดล จึงยังไม่ได้ทำตาม “{words}” โปรดพิมพ์สิ่งที่ต้องการแจ้งเอง"
answering.many_points: "แสดงเพียง {count} ประเด็นแรก โปรดอ่านอีเมลเพื่อดูประเด็นที่เหลือ"
