# Whole messages that ask for no work. They compare without case, accents, spaces or punctuation.
help:
  [
    help, help me, menu, commands, what can you do, what do you do, how does this work, who are you,
    hello, hi, hey, hello brain, hi brain, good morning, good afternoon,
    xin chào, chào, chào bạn, giúp tôi, trợ giúp, bạn làm được gì, bạn là ai,
    สวัสดี, สวัสดีครับ, สวัสดีค่ะ, ช่วยด้วย, ทำอะไรได้บ้าง, ช่วยอะไรได้บ้าง,
  ]
thanks:
  [
    thanks, thank you, thx, ty, ok, okay, ok thanks, great, great thanks, got it,
    cảm ơn, cảm ơn bạn, cảm ơn nhé, ขอบคุณ, ขอบคุณครับ, ขอบคุณค่ะ, โอเค,
  ]
