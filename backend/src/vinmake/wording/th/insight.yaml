insight.no_such_run: ไม่มีการทำงานนี้ หรือไม่ใช่สำหรับบทบาทของคุณ
call.reserved: กำลังทำงาน
call.answered: ตอบแล้ว
call.cached: คำตอบที่เก็บไว้
call.failed: ล้มเหลว
call.not_sent: ไม่ได้ส่ง
