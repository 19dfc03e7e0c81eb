# IMAP folders, in lower case. The names are for servers that do not mark what a folder is for.
skipped_marks: ['\noselect', '\nonexistent', '\junk', '\trash', '\drafts', '\flagged', '\important', '\all']
skipped: [junk, junk e-mail, junk email, spam, bulk mail, trash, bin, deleted, deleted items, deleted messages,
  drafts, outbox, calendar, contacts, notes, tasks, other users, public folders,
  thư rác, thùng rác, thư nháp, thư đã xóa, อีเมลขยะ, จดหมายขยะ, ถังขยะ, ร่างจดหมาย, แบบร่าง]
sent: [sent, sent items, sent mail, sent messages, đã gửi, thư đã gửi, ส่งแล้ว, รายการที่ถูกส่ง, จดหมายที่ส่งแล้ว]
