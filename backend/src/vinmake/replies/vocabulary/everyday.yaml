# Mail that is no RFQ. A sentence that holds one of these asks for something, as does any question.
requests: [please, pls, plz, kindly, we need, i need, we will need, we'll need, i'll need, we still need, we require,
  we would like, i would like, we'd like, i'd like, we want, i want, would appreciate, appreciate if, be grateful,
  need you to, want you to, ask you to, we ask, we request, we expect, i expect, you must, you need to, you have to,
  you should, make sure, be sure to, remember to, don't forget, do not forget, must be, needs to be, need to be, has to be,
  have to be, waiting for, still waiting, awaiting, tell me, tell us, if you could, if you can, if you would, thank you to, asks you,
  it is necessary, is required, are required, is needed, are needed, should be, should follow, should go, wondering, i wait,
  we wait, we await, i await, would be lovely, would be great, would be helpful, would be good, would help, would love,
  hoping you, hope you can, i require, we'd appreciate, i'd appreciate, we'd love, i'd love, can i, may i, shall we,
  อย่างไร, ยังไง, เมื่อไร, เมื่อไหร่, เท่าไร, เท่าไหร่, ที่ไหน, ไหนแล้ว, หรือยัง, หรือเปล่า, ขอข้อมูล, ขอทราบ, ขอชื่อ, ขอราคา, ขอตัวอย่าง,
  ขอเอกสาร, ขอรายละเอียด, ขอคำ,
  vui lòng, đề nghị, nhờ, giúp, giùm, dùm, yêu cầu, làm ơn, mong, hãy, cần, nhớ, báo lại, cho chị biết, cho anh biết,
  กรุณา, รบกวน, โปรด, ช่วย, ขอให้, ต้องการ, อยากได้, อยากให้, ขอเปลี่ยน, ขอเลื่อน, ขอนัด, ขอเพิ่ม, ขอลด, ขอสำเนา, ขอใบ, ขอรูป, ฝาก]
# So does one that starts with one of these, after any link word.
commands: [send, confirm, advise, check, change, share, provide, update, book, arrange, call, tell, give, make, add, remove,
  cancel, hold, stop, use, keep, ship, sign, fill, complete, return, submit, resubmit, resend, forward, upload, prepare,
  reduce, increase, move, shorten, lengthen, replace, correct, revise, amend, issue, explain, investigate, proceed,
  go ahead, do not, don't, need, get, bring, put, mark, pack, attach, include, redo, remake, fix, reply, email, courier,
  lower, raise, widen, narrow, adjust, extend, nominate, reserve, drop, ensure, review, approve, inform, notify, print,
  label, test, measure, wash, pay, settle, transfer, refund, credit, deliver, dispatch, collect, schedule, join, attend,
  list, state, specify, indicate, clarify, describe, show, take, try, switch, swap, verify, inspect, sort, repair, rework,
  double-check, chase, follow, ask, register, acknowledge, ring, scan, stamp, enclose, leave, delete, apply, quote]
links: [also, and, then, so, just, finally, lastly, first, second, meanwhile, in the meantime, if so, if not, otherwise]
# These only sound like requests.
not_requests: [please find, pls find, kindly find, please see, pls see, please note, pls note, kindly note, please be informed,
  please be advised, please accept, please feel free, please do not hesitate, please don't hesitate, please do not reply,
  please ignore, please disregard, please consider the environment, please notify the sender, please delete, please pass on,
  please pass my, please pass our, please thank, please say, please give my, keep up, would like to thank,
  would like to inform, want to thank, want to say, wanted to say, want to let you know, like to let you know,
  no action is required, no action is needed, no reply is required, no reply is needed, nothing is needed,
  nothing is required, no need, nothing needed, no action, no reply, look forward, looking forward, any questions, need anything,
  không cần, chưa cần, cảm ơn, cám ơn, rất mong nhận, mong sớm nhận, mong được hợp tác, mong tiếp tục, xin thông báo,
  ไม่ต้อง, ขอบคุณ, โปรดทราบ, ขออภัย]
relaxed: [no rush, no hurry, not urgent, nothing urgent, no urgency, when you have time, when you get a chance, when you can,
  when you have a moment, whenever, at your convenience, at your leisure, take your time, no deadline, low priority,
  không gấp, không vội, chưa gấp, khi nào rảnh, lúc nào rảnh, thong thả, từ từ, ไม่รีบ, ไม่ด่วน, ไม่เร่ง, เมื่อสะดวก, ว่างเมื่อไร]

# What a mail is mainly about. Of two with as many signs, the earlier here wins.
intents: [complaint, change, payment, meeting, status, shipping, documents, samples]
complaint: [complaint, complaints, complain, claim, defect, defects, defective, damaged, faulty, unacceptable, not acceptable,
  disappointed, disappointing, unhappy, not happy, wrong, stains, stained, holes, broken, torn, open seams, mould, mouldy,
  shortage, short shipped, customer returns, root cause, corrective action, chargeback, compensation, quality issue,
  quality problem, shade variation, coming off, peeling, bleeding, pilling, rejected, failed,
  khiếu nại, phàn nàn, bị lỗi, hàng lỗi, bị rách, bị bung, bị sai, lem màu, không hài lòng, đền bù, bồi thường, khắc phục,
  ร้องเรียน, ตำหนิ, ชำรุด, คราบ, ทดแทน, เสียหาย, ไม่พอใจ, เคลม, สีตก, มีปัญหา, ผิดหวัง]
change: [change, changes, changed, amend, amendment, revise, revised po, instead of, increase, reduce, cancel, switch, swap,
  replace, postpone, bring forward, pull forward, push back, add to the order, new ratio,
  thay đổi, đổi, điều chỉnh, tăng, giảm, hủy, huỷ, thay vì, dời, เปลี่ยน, แก้ไข, เพิ่มจำนวน, ลดจำนวน, ยกเลิก, เลื่อน, ปรับ]
payment: [payment, payments, paid, pay, unpaid, invoice, invoices, remittance, deposit, balance, overdue, bank, l/c, letter of credit,
  t/t, credit note, debit note, statement, swift, accounts payable, outstanding,
  thanh toán, hóa đơn, hoá đơn, công nợ, chuyển khoản, đặt cọc, ngân hàng, ชำระ, ใบแจ้งหนี้, โอนเงิน, มัดจำ, ใบเสร็จ, วางบิล, ใบกำกับภาษี]
meeting: [meeting, meet, visit, visiting, video call, a call, quick call, phone call, teams, zoom, audit, auditor, auditors, agenda, appointment, hotel,
  trade show, tour, are you free, time slot, họp, cuộc họp, thăm, ghé, gặp, đánh giá nhà máy, lịch hẹn, ประชุม, เยี่ยม, นัด, เข้าพบ, ตรวจโรงงาน]
status: [status, any update, any news, update on, an update, progress, on track, on schedule, production plan, so far, where is, where are, how far,
  chasing, reminder, following up, still waiting, not heard, haven't heard, no reply yet, wip, delay, delayed,
  tiến độ, tình hình, đến đâu, tới đâu, xong chưa, kịp không, ความคืบหน้า, สถานะ, ถึงไหน, ติดตาม, เสร็จหรือยัง, อัปเดต]
shipping: [booking, vessel, container, forwarder, etd, eta, cut-off, cutoff, cargo, bill of lading, b/l, vgm, cbm, pickup, pick-up,
  truck, warehouse, delivery address, carton, cartons, shipping marks, shipping instruction, pallet, pallets, customs, air freight,
  gross weight, packing list, tàu, cảng, vận đơn, xe tải, kho, địa chỉ giao, số thùng, hải quan, đóng hàng, lấy hàng,
  ตู้, เรือ, ขนส่ง, คลังสินค้า, ที่อยู่จัดส่ง, กล่อง, รับสินค้า, ศุลกากร]
documents: [certificate, certificates, certification, test report, test reports, audit report, form, forms, questionnaire, declaration,
  copy of, signed, bsci, oeko-tex, gots, grs, sedex, licence, license, documents, document, paperwork, code of conduct, policy,
  proof of origin, eur.1, c/o, phiếu,
  chứng nhận, chứng chỉ, giấy, hồ sơ, chứng từ, biểu mẫu, báo cáo, bản sao, ใบรับรอง, เอกสาร, รายงาน, แบบฟอร์ม, สำเนา]
samples: [sample, samples, proto, swatch, swatches, lab dip, lab dips, labdip, strike-off, strike off, fit comments, size set,
  pps, sms, hanger, hangers, cuttings, mẫu, ตัวอย่าง, แล็บดิป]

# A question that holds one of these is answered from the quotation that the buyer was sent.
facts: [lead_time, payment_terms, validity, delivery_terms]
lead_time: [lead time, lead-time, leadtime, production time, thời gian sản xuất, ระยะเวลาผลิต, ระยะเวลาการผลิต]
payment_terms: [payment terms, payment term, terms of payment, điều khoản thanh toán, điều kiện thanh toán, เงื่อนไขการชำระ]
validity: [valid, validity, expire, expires, hiệu lực, ยืนราคา, หมดอายุ]
delivery_terms: [incoterm, incoterms, delivery terms, which port, điều kiện giao hàng, เงื่อนไขการส่งมอบ]
# The quotation says nothing of these, whatever else the question holds.
not_quoted: [licence, license, l/c, letter of credit, insurance, fabric, trims, certificate, audit, report, shorten, reduce, extend, change, improve,
  chứng nhận, rút ngắn, gia hạn, ใบรับรอง, ขยาย]
