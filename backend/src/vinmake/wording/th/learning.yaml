card.hard_cases: กรณีทดสอบยาก
workflow.propose-cases: ให้โมเดลเสนอกรณีทดสอบยาก
workflow.judge-draft: ให้โมเดลที่สองให้คะแนนร่าง
action.hard_cases.approve: เก็บกรณีที่เลือก
action.hard_cases.discard: ปฏิเสธทั้งหมด
learning.no_such_case: ไม่มีกรณีทดสอบนี้
learning.routes_to: 'หมายถึง: {name|workflow}'
learning.is_refused: ไม่ใช่งานที่ Brain ทำ
learning.mail_is: 'ประเภทอีเมล: {kind|brief.kind}'
learning.has: มี {what}
learning.lacks: ไม่มี {what}
learning.invented: 'โมเดลแต่งขึ้น: {why}'
learning.accept_one: โปรดเลือกกรณีที่ป้ายกำกับถูกต้อง
learning.none_proposed: โมเดลไม่ได้เสนอกรณีที่ใช้ได้
learning.needs_model: ต้องใช้โมเดลภาษาและคีย์ API ผู้ดูแลระบบตั้งค่าได้ในการตั้งค่า
evals.no_cases: '{folder} ไม่มีกรณีทดสอบ'
evals.unusable: 'อ่าน {file} เป็นกรณีทดสอบไม่ได้: {cause}'
evals.below_floor: 'ต่ำกว่าเกณฑ์: {measures}'
