# How mail programs mark quoted and forwarded mail. Letter case does not matter.
forward_prefixes: [fw, fwd, wg, tr, rv, enc, vb, vs, i, doorst, ilt, chuyển tiếp, ct, ส่งต่อ, 转发, 轉寄, 転送, 전달]
forward_rules:
  [forwarded message, begin forwarded message, forwarded by, thư đã chuyển tiếp, thư được chuyển tiếp,
   tin nhắn đã chuyển tiếp, tin nhắn được chuyển tiếp, bắt đầu thư được chuyển tiếp, ข้อความที่ส่งต่อ, ข้อความที่ถูกส่งต่อ,
   จดหมายที่ถูกส่งต่อ, weitergeleitete nachricht, message transféré, mensaje reenviado, messaggio inoltrato, 转发的邮件, 転送メッセージ]
reply_rules:
  [original message, reply message, thư gốc, tin nhắn gốc, ข้อความเดิม, ข้อความต้นฉบับ, ursprüngliche nachricht,
   message d'origine, mensaje original, messaggio originale, 原始邮件, 元のメッセージ, 원본 메시지]
wrote:
  [wrote, writes, đã viết, เขียนว่า, ได้เขียน, เขียน, schrieb, a écrit, escribió, escreveu, ha scritto, schreef, skrev, yazdı,
   napisał, написал, написала, 写道, 寫道, 작성, のメール]
headers:
  sender: [from, từ, người gửi, จาก, von, de, da, van, från, fra, kimden, 发件人, 寄件者, 差出人, 보낸 사람]
  date:
    [sent, date, đã gửi, gửi, ngày, ngày gửi, ส่ง, ส่งเมื่อ, วันที่, gesendet, datum, envoyé, enviado, enviado el, fecha, inviato,
     data, verzonden, skickat, sendt, 发送时间, 日期, 送信日時, 보낸 날짜]
  subject: [subject, chủ đề, tiêu đề, เรื่อง, หัวเรื่อง, ชื่อเรื่อง, betreff, objet, asunto, oggetto, onderwerp, ämne, emne, konu, 主题, 主旨, 件名, 제목]
  to: [to, đến, tới, người nhận, ถึง, an, à, para, a, aan, till, til, kime, 收件人, 宛先, 받는 사람]
  cc: [cc, kopie, สำเนา, สำเนาถึง, 抄送]
  reply_to: [reply-to]
  other: [bcc, importance, attachments, organization]
