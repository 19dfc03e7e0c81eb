mailbox.works: Brain อ่านและส่งอีเมลจาก {address} ได้
mailbox.no_such_mailbox: กล่องจดหมายนั้นไม่ได้เชื่อมต่ออยู่
mailbox.disconnected: '{address} ถูกยกเลิกการเชื่อมต่อแล้ว'
mailbox.not_the_signers: ผู้ลงนามอีเมลนี้ส่งจาก {address} ไม่ได้ โปรดเลือกกล่องจดหมายอื่น
mailbox.needs_password: โปรดพิมพ์รหัสผ่านของกล่องจดหมาย
mailbox.plain_password: ชื่อผู้ใช้และรหัสผ่านต้องเป็นอักษรอังกฤษ ตัวเลข และเครื่องหมายเท่านั้น โปรดสร้างรหัสผ่านสำหรับแอปจากผู้ให้บริการอีเมล
mailbox.password_refused: '{host} ไม่ยอมรับชื่อผู้ใช้และรหัสผ่าน โปรดเชื่อมต่อกล่องจดหมายนี้ใหม่ ผู้ให้บริการหลายรายต้องใช้รหัสผ่านสำหรับแอป'
mailbox.secret_lost: เปิดรหัสผ่านที่บันทึกไว้ไม่ได้ เพราะ secret.key เปลี่ยนไป โปรดเชื่อมต่อกล่องจดหมายนี้ใหม่
mailbox.unreachable: 'ติดต่อ {host} ที่พอร์ต {port} ไม่ได้: {cause}'
mailbox.untrusted: 'ใบรับรองของ {host} พอร์ต {port} ไม่น่าเชื่อถือ: {cause} ยังไม่ได้ส่งรหัสผ่าน'
mailbox.bad_certificate: นี่ไม่ใช่ใบรับรองรูปแบบ PEM ซึ่งขึ้นต้นด้วย "-----BEGIN CERTIFICATE-----"
mailbox.server_fault: '{host} ตอบว่า: {answer}'
mailbox.send_refused: 'เซิร์ฟเวอร์อีเมลปฏิเสธสำหรับ {address}: {answer}'
mailbox.given_up: การอ่านข้อความนี้ถูกขัดจังหวะหลายครั้ง จึงพักไว้ก่อน
mailbox.reconnect: Google ไม่อนุญาตให้ Brain เข้าถึงแล้ว โปรดเชื่อมต่อกล่องจดหมายนี้ใหม่
mailbox.gmail_away: Gmail ไม่ตอบสนอง
mailbox.gmail_busy: Gmail ขอให้ Brain ชะลอการเรียกใช้
mailbox.gmail_barred: โควตารายวันของ Gmail หมดแล้ว หรือผู้ดูแล Google ของคุณปิดกั้นแอปนี้
mailbox.gmail_api_off: ยังไม่ได้เปิดใช้ Gmail API ในโปรเจกต์ Google Cloud ของคุณ
mailbox.gmail_refused: Gmail ปฏิเสธคำขอ (สถานะ {status})
mailbox.no_google_client: โปรดใส่ client ID และ secret ของไคลเอ็นต์ OAuth ของ Google ในการตั้งค่าก่อน
mailbox.google_client_refused: Google ไม่ยอมรับ client ID และ secret
mailbox.consent_stale: คำตอบจาก Google หมดอายุหรือไม่ใช่ของคุณ โปรดเชื่อมต่อกล่องจดหมายอีกครั้ง
mailbox.scopes_missing: Brain ต้องอ่านและส่งอีเมลได้ โปรดเชื่อมต่อใหม่และเลือกทั้งสองข้อในหน้าของ Google
delivery.interrupted: Brain หยุดทำงานขณะที่อีเมลกำลังถูกส่ง
delivery.overtaken: ข้อมูลที่ใช้อนุมัติอีเมลนี้เปลี่ยนไปแล้ว จึงห้ามส่ง
delivery.bounced: 'อีเมลตีกลับ ส่งไม่ถึง {addresses}: {cause}'
delivery.nothing_to_settle: อีเมลนี้ไม่มีอะไรต้องตัดสินใจ
delivery.not_by_hand: Brain กำลังส่งอีเมลนี้ หรือมีการ์ดเรื่องนี้ในกล่องงาน จึงส่งเองไม่ได้
delivery.leaves_at_once: เมื่ออนุมัติ อีเมลจะถูกส่งจาก {address}
delivery.advice.unknown: Brain ไม่ทราบว่าอีเมลนี้ส่งออกไปแล้วหรือไม่ และจะไม่ส่งซ้ำเอง โปรดดูในโฟลเดอร์ส่งแล้ว หรือสอบถามลูกค้า
delivery.advice.refused: อีเมลนี้ยังไม่ได้ส่ง ไม่มีใครได้รับ
delivery.advice.bounced: อีเมลส่งออกแล้ว แต่ไม่ถึงผู้รับทุกคน โปรดเขียนใหม่ด้วยที่อยู่ที่ถูกต้อง หรือยืนยันว่าลูกค้าได้รับแล้ว
delivery.advice.not_sent: โปรดดาวน์โหลดอีเมลนี้ ส่งจากโปรแกรมอีเมลของคุณ แล้วทำเครื่องหมายว่าส่งแล้ว
card.delivery: การส่ง
workflow.settle-delivery: จัดการอีเมลที่ไม่แน่ใจว่าถึงผู้รับ
action.was_sent: ทำเครื่องหมายว่าส่งแล้ว
action.send_again: ส่งตอนนี้
action.by_hand: ส่งเอง
action.write_again: เขียนใหม่
