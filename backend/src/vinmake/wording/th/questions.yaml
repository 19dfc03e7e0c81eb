workflow.ask-documents: ถามจากอีเมลและเอกสารที่เก็บไว้
asking.nothing_found: ไม่มีอีเมลหรือเอกสารที่เกี่ยวกับเรื่องนี้
asking.not_in_sources: อีเมลและเอกสารที่เก็บไว้ไม่มีคำตอบ และ Brain จะไม่เดา
asking.from_page: จาก {title} หน้า {page}
asking.from_sheet: จาก {title} ชีต {sheet}
asking.from_file: จาก {title}
asking.from_mail: จากอีเมล “{title}”
asking.quoted: นี่คือข้อความที่ตรงที่สุดตามต้นฉบับ โปรดตรวจว่าตอบสิ่งที่คุณถามหรือไม่
asking.by_model: เรียบเรียงโดย {model} จากแหล่งเหล่านี้
asking.is_a_mail: '{name} เป็นอีเมล ให้เพิ่มด้วย “คำขอใหม่” แล้วจะค้นหาได้เช่นกัน'
asking.record_rests_on_it: ข้อมูลที่อนุมัติแล้วของ RFQ {rfq} อ้างอิงไฟล์นี้ จึงลบไม่ได้
asking.not_your_document: เฉพาะผู้จัดการหรือผู้ที่อัปโหลดไฟล์นี้เท่านั้นที่ทำได้
asking.kept_for_managers: "{name} ถูกเก็บไว้สำหรับผู้จัดการเท่านั้น โปรดขอให้ผู้จัดการแชร์หรือลบ"
asking.card_rests_on_it: "มีการ์ดที่รออยู่หรือราคาในสมุดราคาที่อ้างอิงไฟล์นี้ จึงลบไม่ได้"
