# A sentence that starts with one of these is a question, with or without its mark.
openings: [can you, can we, could you, could we, could i, would you, will you, do you, does your, are you,
  is it, is there, are there, have you, what is, what's, what are, how long, how many, how much, how soon,
  when can, when will, when could]
# One that holds any of these asks for something.
requests: [please advise, please confirm, please send, please share, please provide, please tell, please include,
  please state, please suggest, please check, please also, please inform, please indicate, please specify,
  please arrange, please propose, pls advise, pls confirm, pls send, kindly advise, kindly confirm, kindly send,
  kindly share, kindly provide, kindly also, kindly inform, let me know, let us know, like to know, need to know,
  want to know, wondering if, wondering whether, wonder if, we also need, we would also like,
  cho biết, cho hỏi, muốn hỏi, muốn biết, vui lòng gửi, vui lòng xác nhận, vui lòng cung cấp, vui lòng tư vấn,
  vui lòng cho, xin gửi kèm giúp, gửi giúp, gửi thêm, gửi cho, tư vấn giúp, xác nhận giúp, bao lâu, bao nhiêu,
  khi nào, bao giờ, thế nào, ra sao, được không, hay không, mấy ngày,
  ไหมคะ, ไหมครับ, ไหมค่ะ, ได้ไหม, มั้ย, หรือไม่, หรือเปล่า, รึเปล่า, หรือยัง, เท่าไร, เท่าไหร่, เท่าใด, กี่วัน, กี่ตัว, กี่สัปดาห์,
  เมื่อไร, เมื่อไหร่, อย่างไร, ยังไง, อะไรบ้าง, ขอทราบ, อยากทราบ, รบกวนส่ง, รบกวนแจ้ง, กรุณาส่ง, กรุณาแจ้ง, โปรดแจ้ง, ช่วยส่ง, ขอตัวอย่าง, ขอดู]
# One that ends with one of these, before any polite particle, is a question.
endings: [không, ko, chưa, nhỉ, ไหม]
not_endings: [hàng không, ผ้าไหม, เส้นไหม]
particles: [ạ, vậy, em, anh, chị, bạn, nhé, nha, คะ, ค่ะ, ครับ, คับ, จ๊ะ]

courtesies: [how are you, how's it going, how is it going, how have you been, how are things, how was your,
  hope you, any questions, any question, any queries, anything else, more information, further information,
  any further, if you need, anything is unclear, anything is missing, confirm receipt, any news, any update,
  can you help, received this, in error, khỏe không, khoẻ không, nếu cần, thắc mắc, สบายดี, ข้อสงสัย]
# What the quotation itself answers, including when it will come.
answered: [quote, quotes, quotation, quotations, quoting, price, prices, pricing, cost, costs, costing, offer by,
  your offer, best offer, how much, target, lead time, lead times, lead-time, leadtime, delivery time,
  production time, payment, deposit, validity, incoterm, incoterms, have them by, have it by, get back to,
  reply by, answer by, respond by,
  giá, bao nhiêu tiền, thời gian sản xuất, thời gian giao hàng, sản xuất mất, sản xuất bao lâu, thanh toán, đặt cọc,
  phản hồi, ราคา, ตัวละ, ระยะเวลาผลิต, ระยะเวลาการผลิต, ใช้เวลาผลิต, ผลิตกี่วัน, ชำระเงิน, มัดจำ, ขอคำตอบ]
# These need an answer even beside a word such as "price".
unanswered: [sample, samples, sampling, proto, swatch, swatches, lab dip, lab dips, strike-off, moq, minimum,
  minimums, certificate, certificates, certification, certified, audit, capacity, discount, include, includes,
  included, surcharge, instead, alternative, cheaper, air freight, by air, test, testing, breakdown,
  may mẫu, hàng mẫu, mẫu vải, phí mẫu, gửi mẫu, làm mẫu, tối thiểu, chứng nhận, chứng chỉ, công suất, chiết khấu,
  giảm giá, đã gồm, đã bao gồm, có bao gồm, ตัวอย่าง, ขั้นต่ำ, ใบรับรอง, กำลังการผลิต, ส่วนลด, รวมค่า]
# "Please include the lead time" does not ask what the price includes.
not_unanswered: [please include, also include, kindly include, you include, attached sample, sample attached,
  per the sample, ตามตัวอย่าง]
abbreviations: [e.g, i.e, approx, incl, excl, no, ref, mr, mrs, ms, dr, vs, min, max]
