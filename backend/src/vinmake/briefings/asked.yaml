# What narrows a question about the pipeline, or a search for duplicates. Each entry is a regular expression, and is
# compared in lower case without Vietnamese marks. A bare "quote" or "BOM" narrows nothing: people say it of any job.
mine: ['for me', 'on me', 'my', 'mine', '(do|must|should) i', 'i (need|have|must)', '(cho|can|doi) (toi|minh|em|anh|chi|to) (duyet|xu ly|lam)', '(cho|cua) toi', 'viec cua (minh|em|anh|chi)', '(รอ|ของ)(ฉัน|ผม|หนู|ดิฉัน)']
overdue: ['overdue', 'late', 'past (due|the deadline)', 'behind', 'qua han', 'tre han', 'bi tre', '(เลย|เกิน)กำหนด', 'ล่าช้า']
in_time: ['(not|isn.?t|aren.?t) (yet )?(overdue|late)', '(chua|khong) (bi )?(qua han|tre)', 'ไม่(เลย|เกิน)กำหนด']
blocked: ['stuck', 'blocked', 'failed', 'bi ket', 'bi vuong', 'bi loi', 'ติดขัด', 'ติดปัญหา']
due: ['due', 'deadlines?', '(den|toi) han', '(ครบ|ถึง)กำหนด']
expiring: ['expir(e|es|ing)', 'runs? out', 'sap het han', '(ใกล้|จะ)หมดอายุ']
arrived: ['c[oa]me in', 'arrived', 'received', 'moi (ve|den)', 'nhan duoc', 'เข้ามา']
role:
  manager: ['(for|with|on) the (manager|boss)', '(cho|doi) (sep|quan ly)', 'รอ(หัวหน้า|ผู้จัดการ)']
  merchandiser: ['(for|with|on) (the|a) merchandisers?', '(cho|doi) (merchandiser|nhan vien don hang)', 'รอเมอร์แชนไดเซอร์']
stage:
  intake: ['(at|in) intake', 'new (rfqs|requests|enquiries|mails)', 'yeu cau moi', 'buoc tiep nhan', 'คำขอใหม่', 'ขั้น(ตอน)?รับเรื่อง']
  style: ['style (stage|step|approval)', '(buoc|giai doan) (tao )?ma hang', 'ขั้น(ตอน)?สไตล์']
  bom: ['bom (stage|step|approval)', '(at|in|without an?|needs? an?|waiting for an?|no) bom', 'boms', '(buoc|giai doan|cho|chua co) bom', '(ขั้น(ตอน)?|รอ|ยังไม่มี) ?bom']
  cost: ['(in|at|for|needs?|awaiting) costing', 'cost(ing)? (stage|step|approval)', 'not (yet )?costed', '(buoc|dang|cho|chua) (tinh |duyet )?gia thanh', '(ขั้น(ตอน)?|รอ|กำลัง)(คิด|อนุมัติ)?ต้นทุน']
  quotation: ['quot(e|ation) (stage|step|approval)', 'not (yet )?quoted', '(buoc|cho duyet|giai doan) bao gia', '(ขั้น(ตอน)?|รออนุมัติ)ใบเสนอราคา']
  reply: ['reply (stage|step|approval)', 'buoc tra loi', 'ขั้น(ตอน)?ตอบกลับ']
  to_send: ['unsent', 'not (yet |been )?sent', 'ready to send', 'chua gui', 'ยังไม่(ได้)?ส่ง']
  quoted: ['no (answer|reply|response)', 'unanswered', 'sent quot(e|ation)s', 'quot(e|ation)s (were |we )?sent', '(did|have) we sen[dt]', '(on|for|with) the (buyer|client|customer)s?', 'khach chua (tra loi|phan hoi)', 'da gui', 'ลูกค้ายังไม่ตอบ', 'ส่ง(ไป)?แล้ว']
  won: ['wins?', 'won', 'thang (duoc|don)', 'da thang', 'trung thau', 'ได้งาน', 'ชนะ']
  lost: ['los[et]', '(bi|da) thua', 'thua (don|thau|may)', 'mat don', 'แพ้', 'เสียงาน']
  expired: ['expired', 'da het han', 'หมดอายุแล้ว']
  declined: ['declined', 'dropped', 'tu choi', 'ปฏิเสธ']
period:
  day: ['today', 'yesterday', 'tomorrow', 'hom (nay|qua)', 'ngay mai', 'วันนี้', 'เมื่อวาน', 'พรุ่งนี้']
  week: ['(this|last|next) week', 'tuan (nay|truoc|sau|toi)', '(สัปดาห์|อาทิตย์)(นี้|ที่แล้ว|ก่อน|หน้า)']
  month: ['(this|last|next) month', 'thang (nay|truoc|sau|toi)', 'เดือน(นี้|ที่แล้ว|ก่อน|หน้า)']
  quarter: ['(this|last|next) quarter', 'quy (nay|truoc|sau|toi)', 'ไตรมาส(นี้|ที่แล้ว|ก่อน|หน้า)']
  year: ['(this|last|next) year', 'nam (nay|ngoai|truoc|sau|toi)', 'ปี(นี้|ที่แล้ว|ก่อน|หน้า)']
period_before: ['yesterday', 'last (week|month|quarter|year)', 'hom qua', '(tuan|thang|quy|nam) truoc', 'nam ngoai', 'เมื่อวาน', '(สัปดาห์|อาทิตย์|เดือน|ไตรมาส|ปี)(ที่แล้ว|ก่อน)']
period_after: ['tomorrow', 'next (week|month|quarter|year)', 'ngay mai', '(tuan|thang|quy|nam) (sau|toi)', 'พรุ่งนี้', '(สัปดาห์|อาทิตย์|เดือน|ไตรมาส|ปี)หน้า']
about:
  clients: ['clients?', 'customers?', 'buyers', 'compan(y|ies)', 'khach( hang)?', 'cong ty', 'ลูกค้า', 'บริษัท']
  styles: ['styles?', 'garments?', 'designs?', 'refs?', 'boms?', 'tech ?packs?', 'ma( hang)?', 'mau', 'สไตล์', 'แบบ', 'รหัส']
# These name no style, although a garment's name may hold one of their words.
idioms: ['work in progress', 'how long', '(my|our|any|all) work', 'top (of|priority)', 'in short', 'set up', 'bao (gia|nhieu)']
# These name nobody, even with a capital letter.
ordinary: ['rfqs?', 'boms?', 'pdf', 'wip', 'i', 'brain', 'inbox', 'fob', 'status', 'pipeline', '(mon|tues|wednes|thurs|fri|satur|sun)day', 'january|february|march|april|june|july|august|(septem|octo|novem|decem)ber', 'the|this|that|these|is|are|for|on|in|me|what|waiting|pending|please|thanks']
