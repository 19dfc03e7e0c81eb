urgent: [urgent, urgently, asap, a.s.a.p, as soon as possible, immediately, right away, rush, top priority,
  high priority, time-sensitive, time sensitive, by today, by tonight, by tomorrow, end of day today, eod today,
  within 24 hours, need it today, need this today, in a hurry,
  gấp, khẩn, khẩn cấp, trong hôm nay, trong ngày, ngay hôm nay, càng sớm càng tốt, trong ngày mai,
  ด่วน, เร่งด่วน, โดยเร็วที่สุด, ภายในวันนี้, ภายในพรุ่งนี้, รีบใช้]
# These hold an urgent word and mean nothing of the kind.
calm: [no rush, not urgent, non-urgent, nothing urgent, isn't urgent, not a rush, not in a rush, no hurry,
  not in a hurry, not very urgent, not that urgent, not so urgent, no need to rush, delete it immediately,
  notify the sender immediately, notify us immediately, immediately notify, immediately delete,
  không gấp, chưa gấp, không cần gấp, gấp đôi, gấp gói, gấp xếp, gấp nếp, nếp gấp, gấp mép, đóng gấp, gấp lai,
  ไม่ด่วน, ไม่เร่งด่วน, ไม่รีบใช้, ทางด่วน]
formal: [dear, sir, sirs, madam, kindly, sincerely, faithfully, regards, good day, to whom it may concern,
  we would be grateful, we would appreciate, hereby, herewith,
  kính gửi, kính chào, trân trọng, quý công ty, đề nghị, chúng tôi,
  เรียน, ขอแสดงความนับถือ, ด้วยความนับถือ, ความกรุณา, มีความประสงค์, จึงเรียนมา]
casual: [hi, hey, hiya, cheers, thx, thanks so much, thanks a lot, thanks!, guys, btw, fyi, xx, ":)", ":-)", 🙂, 😊,
  talk soon, ơi, nhé, nha, nhen, chào em, chào bạn, bên mình, giúp chị, giúp anh, giúp mình,
  พี่, น้อง, จ้า, จ้ะ, หน่อย, นะคะ, นะครับ, หวัดดี]
