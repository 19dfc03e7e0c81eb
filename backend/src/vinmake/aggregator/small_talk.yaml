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
cancel:
  [
    cancel, cancel it, cancel that, never mind, forget it, no thanks, no thanks forget it, stop, none of these,
    hủy, hủy đi, thôi, thôi khỏi, bỏ qua, không cần, ยกเลิก, ไม่เป็นไร, ไม่เอา, ไม่เอาแล้ว, ช่างมัน,
  ]
approve:
  [
    approve, approved, approve it, approve this, ok approve, yes approve, looks good, lgtm,
    duyệt, duyệt đi, phê duyệt, อนุมัติ, อนุมัติเลย,
  ]
agree: ["yes", yes please, again, draft it again, có, vâng, soạn lại, ใช่, ใช่ครับ, ใช่ค่ะ, ร่างใหม่]
