# A sentence that starts with one of these is a question, with or without its mark.
openings: [can you, can we, could you, could we, could i, would you, will you, do you, does your, are you,
  is it, is there, are there, have you, what is, what's, what are, how long, how many, how much, how soon,
  when can, when will, when could, what would, what about, how about, any chance]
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
not_endings: [hàng không, ผ้าไหม, เส้นไหม, ด้ายไหม]
particles: [ạ, vậy, em, anh, chị, bạn, nhé, nha, คะ, ค่ะ, ครับ, คับ, จ๊ะ]
# Names that are also endings. They are names after a title or a greeting, or alone on a line.
names: [ไหม, สายไหม, แพรไหม, ใยไหม, ม่านไหม]
titles: [คุณ, พี่, น้อง, นางสาว, นาง, น.ส., K., Khun]
greetings: [เรียน, ถึง, สวัสดี, หวัดดี, ขอบคุณ, ขอบคุณมาก, ขอแสดงความนับถือ, จาก, Dear, Hi, Hello]
# These are names wherever they are written with this capital.
surnames: [Ko]

# A clause that holds one of these is small talk.
courtesies: [how are you, how's it going, how is it going, how have you been, how are things, how was your,
  hope you are, hope you're, hope you had, any questions, any question, any queries, any further questions,
  need anything, need more information, need any more information, need further information, need any further,
  anything is unclear, anything is missing, confirm receipt, received this, in error,
  khỏe không, khoẻ không, cần thêm thông tin, thắc mắc, สบายดี, ข้อสงสัย]
conjunctions: [and, but, và, nhưng, และ]

# The quotation answers a sentence that holds one of these, and besides it only fillers, a deadline, and the
# quotation's own styles, quantities, colours, incoterm, place and currency.
answered: [quote, quotes, quotation, quotations, price, prices, pricing, costing, your offer, best offer, an offer,
  how much, have them, have it, get back to, reply, answer, respond, any news, any update, can you help,
  báo giá, giá, bao nhiêu tiền, phản hồi, ใบเสนอราคา, เสนอราคา, ราคา, ตัวละ, ขอคำตอบ]
fillers: [can you, could you, would you, will you, can we, could we, can i, could i, be able to, are you able to,
  is it possible to, what is, what's, what are, would like, like to know, let me know, let us know, please, pls,
  kindly, send, give, provide, share, advise, prepare, have, get, i, we, me, us, your, our, a, an, the, for, of,
  on, in, with, and, best, unit, per piece, pcs, pieces, units, style, styles, this style, quote this, these,
  attached, following, below, tech pack, repeat, asap, as soon as possible, include the lead time,
  bên, mình, tôi, chúng tôi, công ty, xưởng, vui lòng, nhờ, xin, giúp, cho, cho biết, cho hỏi, gửi, có thể, được,
  không, bao nhiêu, là, bằng, mã, mẫu này, số lượng, chiếc, cái, tốt nhất, đính kèm,
  ขอ, ขอทราบ, อยากทราบ, รบกวน, กรุณา, โปรด, ช่วย, ส่ง, แจ้ง, ให้, หน่อย, ด้วย, นะ, ได้ไหม, ได้มั้ย, ได้หรือไม่, เท่าไร, เท่าไหร่,
  สำหรับ, รุ่น, รุ่นนี้, จำนวน, ตัว, ชิ้น]
deadlines: [by, before, no later than, trước, ภายใน]
dates: [monday, tuesday, wednesday, thursday, friday, today, tomorrow, the, end, of, this, next, week, month, eod,
  january, february, march, april, may, june, july, august, september, october, november, december,
  jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec,
  ngày, tháng, năm, thứ, hai, ba, tư, sáu, bảy, tuần, cuối, này, sau,
  วันที่, วันจันทร์, วันอังคาร, วันพุธ, วันพฤหัสบดี, วันศุกร์, พรุ่งนี้, สัปดาห์, นี้, หน้า, มกราคม, กุมภาพันธ์, มีนาคม, เมษายน,
  พฤษภาคม, มิถุนายน, กรกฎาคม, สิงหาคม, กันยายน, ตุลาคม, พฤศจิกายน, ธันวาคม]
abbreviations: [e.g, i.e, approx, incl, excl, no, ref, mr, mrs, ms, dr, vs, min, max]
