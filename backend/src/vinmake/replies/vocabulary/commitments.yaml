# What a model's passages may not touch on. People may type any of it, and the quotation's own names may hold it.
bank: [bank, banking, iban, swift, bic, beneficiary, account number, account no, new account, our account, sort code,
  routing number, wire, remit, remittance, paypal, western union, bitcoin, usdt, pay to, payment to,
  ngân hàng, tài khoản, stk, chuyển khoản, thụ hưởng, ธนาคาร, บัญชี, โอนเงิน, พร้อมเพย์]
discount: [discount, discounts, discounted, rebate, refund, reduction, reduce, reduced, lower the price, lower price,
  lower our price, lower our prices, cheaper, half price, special price, match your, match the price, meet your target,
  free of charge, for free, is free, are free, be free, free sample, free samples, free shipping, free freight,
  free delivery, no charge, no cost, no extra, no additional, no deposit, at our cost, at our expense, complimentary, waive,
  waived, on us, on credit,
  giảm giá, chiết khấu, miễn phí, ưu đãi, hoàn tiền, bớt giá, hạ giá, không tính phí, không cần cọc,
  ส่วนลด, ลดราคา, ฟรี, ไม่คิด, ไม่มีค่าใช้จ่าย, คืนเงิน, ราคาพิเศษ]
promise: [guarantee, guarantees, guaranteed, promise, promised, warrant, warranty, we commit, we undertake, we assure,
  we accept, we agree, we confirm, is confirmed, are confirmed, exclusive, exclusivity, penalty, certified,
  will ship, will deliver, can ship, can deliver, we'll ship, we'll deliver, will be shipped, will be delivered,
  will send, we'll send, i'll send, will cover, we'll cover, will pay, we'll pay, will meet, can meet, have reserved,
  cam kết, bảo đảm, đảm bảo, xin hứa, bảo hành, độc quyền, chúng tôi chấp nhận, chúng tôi đồng ý, sẽ giao, sẽ gửi mẫu,
  รับประกัน, รับรองว่า, สัญญาว่า, การันตี, เรายอมรับ, เราตกลง, จะจัดส่ง, จะส่งมอบ, จะส่งตัวอย่าง]
# What is left of a figure that was spelt out, once those in digits have been checked.
figure: [percent, per cent, dollar, dollars, cent, cents, euro, euros, baht, hundred, thousand, million, days, weeks, months,
  a week, next week, next month, tomorrow,
  phần trăm, đô la, nghìn, ngàn, triệu, một tuần, hai tuần, ba tuần, tuần sau, tuần tới, ngày mai,
  เปอร์เซ็นต์, ร้อยละ, ดอลลาร์, บาท, สัปดาห์, พรุ่งนี้]
address: [cc, bcc, copied, copying, in copy, on copy, new address, new email, whatsapp, telegram, wechat, zalo,
  đồng gửi, địa chỉ mới, สำเนาถึง, ที่อยู่ใหม่]
inside: [margin, margins, markup, mark-up, profit, our cost, our costs, costs us, our supplier, our mill,
  other client, other clients, other customer, other customers, another client, another customer, another buyer,
  lợi nhuận, giá vốn, giá thành, khách hàng khác, กำไร, ต้นทุน, ลูกค้ารายอื่น]
