# What the router reads in place of shorthand, Vietnamese and Thai, so that an example in one language
# teaches the others too. Accents are ignored, and the longest phrase wins. Leave out a Vietnamese word
# that is an English one without its accents ("can", "do", "the").
bill of materials: >-
  bom, boms, b.o.m, b/m, bill of material, bill of materials, định mức, bảng định mức, bảng npl, bảng nguyên phụ liệu,
  bảng vật tư, บอม, บิลออฟแมททีเรียล, รายการวัสดุ, รายการวัตถุดิบ, ใบวัตถุดิบ, สูตรการผลิต
materials: >-
  material, mats, npl, nvl, nguyên phụ liệu, nguyên vật liệu, nguyên liệu, vật tư, vật liệu, วัสดุ, วัตถุดิบ, แมททีเรียล, ส่วนประกอบ
fabric: fabrics, fab, vải, ผ้า
trims: trim, phụ liệu, phụ kiện, อุปกรณ์, อะไหล่, แอคเซสซอรี่, ทริม
zipper: zip, zips, dây kéo, khóa kéo, ซิป
buttons: cúc áo, กระดุม
thread: chỉ may, ด้าย
consumption: tiêu hao, อัตราการใช้, ปริมาณการใช้
tech pack: >-
  techpack, techpacks, tech pack, tech-pack, tp, tài liệu kỹ thuật, tlkt, hồ sơ kỹ thuật, เทคแพ็ค, เทคแพค, เทคแพ็ก, เทกแพ็ก, สเปก, สเปค
cost: >-
  costs, giá thành, giá hòa vốn, giá vốn, giá gốc, chi phí, phí, giá cost, chiết tính, ต้นทุน, ราคาทุน, ทุน, คอส, คอสต์, คอสท์, ค่าใช้จ่าย
costing: cbd, cogs, คอสติ้ง, คอสชีท, ใบต้นทุน
labour: labor, cm, cmt, nhân công, gia công, tiền công, ค่าแรง, ค่าตัดเย็บ
overhead: overheads, chi phí chung, โสหุ้ย
margin: markup, mark-up, lợi nhuận, cộng lãi, cộng lời, กำไร, มาร์จิ้น
quotation: >-
  quote, quotes, quotations, quo, qtn, quot, báo giá, bg, chào giá, giá chào, bảng giá, bảng chào, ใบเสนอราคา, เสนอราคา, ราคาเสนอ, ใบราคา,
  ใบเสนอ, โควเทชั่น, โควเทชัน, โควท, โควต, โค้ด
selling price: giá bán, ราคาขาย
price: prices, giá, đơn giá, giá cả, ราคา
rfq: >-
  rfqs, request for quotation, request for quote, quote request, yêu cầu báo giá, yêu cầu chào giá, thư hỏi giá, mail hỏi giá,
  email hỏi giá, đơn hỏi giá, คำขอใบเสนอราคา, คำขอเสนอราคา, คำขอราคา, เมลขอราคา
enquiry: inquiry, inquiries, enquiries, enq, hỏi hàng, อินไควรี่
email: e-mail, emails, mail, mails, eml, thư, meo, อีเมล, อีเมล์, เมล, เมล์, จดหมาย
message: msg, tin nhắn, ข้อความ
inbox: mailbox, hộp thư, thư đến, กล่องขาเข้า, กล่องจดหมาย, อินบ็อกซ์, ขาเข้า
spam: junk, thư rác, lừa đảo, สแปม, ขยะ
style: styles, sty, mã hàng, mã, mẫu, kiểu, kiểu dáng, mẫu mã, สไตล์, แบบ, รุ่น, โมเดล
product: sản phẩm, mặt hàng, สินค้า
code: รหัส
garment: >-
  áo, áo khoác, áo sơ mi, áo thun, áo phao, áo len, áo gió, áo vest, quần, quần jean, váy, chân váy, đầm, เสื้อ, เสื้อยืด, เสื้อเชิ้ต, เสื้อโปโล,
  เสื้อฮู้ด, เสื้อแจ็คเก็ต, กางเกง, กางเกงยีนส์, กางเกงขาสั้น, กระโปรง, เดรส, แจ็คเก็ต, แจ็กเก็ต
customer: >-
  customers, client, clients, cust, khách, khách hàng, kh, người mua, bên mua, đối tác, ลูกค้า, ผู้ซื้อ, บายเออร์, คู่ค้า
company: công ty, cty, บริษัท
brand: thương hiệu, nhãn hàng, แบรนด์
business card: namecard, name card, danh thiếp, นามบัตร
supplier: >-
  suppliers, vendor, vendors, nhà cung cấp, nhà cung ứng, ncc, nhà dệt, nhà máy dệt, bên bán, ซัพพลายเออร์, ซัพ, ผู้ขาย, เวนเดอร์, โรงทอ, โรงถัก, ร้านผ้า
manager: mgr, sếp, quản lý, giám đốc, ผู้จัดการ, หัวหน้า
factory: xưởng, nhà máy, โรงงาน
system: hệ thống, ระบบ
record: hồ sơ, bản ghi, ประวัติ, แฟ้ม, โปรไฟล์
document: docs, tài liệu, hồ sơ giấy, เอกสาร
contract: hợp đồng, สัญญา
file: tệp, ไฟล์
attached: đính kèm, kèm, แนบ
list: danh sách, liệt kê, danh mục, bảng kê, รายการ, รายชื่อ, ลิสต์
table: bảng, ตาราง
order: đơn, đơn hàng, đặt hàng, ออเดอร์, ออร์เดอร์
work: việc, công việc, งาน
quantity: qty, số lượng, sl, จำนวน
colour: color, colors, colours, màu sắc, สี
sample: samples, hàng mẫu, áo mẫu, ตัวอย่าง
information: info, thông tin, ข้อมูล
details: chi tiết, đặc điểm, รายละเอียด, ลักษณะ
create: tạo, khởi tạo, tạo mới, lập, สร้าง, จัดทำ
make: làm, ทำ
open: mở, เปิด
add: thêm, bổ sung, เพิ่ม, แอด
register: đăng ký, khai báo, ลงทะเบียน, ขึ้นทะเบียน
enter: nhập, đưa vào, คีย์, กรอก, นำเข้า, เข้าระบบ, ลงระบบ
save: lưu, ghi nhận, บันทึก
draft: soạn, soạn thảo, nháp, dự thảo, ร่าง
write: viết, เขียน
prepare: prep, chuẩn bị, เตรียม
issue: xuất, ออก
send: gửi, gởi, ส่ง
forward: fwd, chuyển tiếp, ส่งต่อ, ฟอร์เวิร์ด
reply: rep, รีพลาย, trả lời, phản hồi, hồi âm, ตอบ, ตอบกลับ
read: đọc, อ่าน
receive: tiếp nhận, nhận được, รับ, รับเข้า
just arrived: vừa về, vừa đến, vừa gửi, mới về, mới tới, mới gửi, mới đến, vừa nhận, mới nhận, เข้ามา, เพิ่ง
classify: categorise, categorize, phân loại, xếp loại, sàng lọc, จัดประเภท, คัดแยก, คัดกรอง, จำแนก, จัดหมวดหมู่, แยก, แยกประเภท
process: xử lý, xử lí, จัดการ, ประมวลผล, ดำเนินการ
extract: bóc, bóc tách, tách, trích, trích xuất, ถอด, ดึง, แกะ, แตก
calculate: calc, tính, tính toán, คำนวณ, คำนวน, คิด
estimate: ước tính, dự toán, ประเมิน
produce: sản xuất, sx, ผลิต
check: chk, kiểm tra, ktra, rà soát, soát, เช็ค, เช็ก, ตรวจ, ตรวจสอบ
find: tra cứu, tìm, tìm kiếm, ค้นหา, ค้น, หา
show: xem, cho xem, coi, ดู, ขอดู
ask: hỏi, xin, ถาม, สอบถาม
summary: >-
  summarise, summarize, sum up, tl;dr, tldr, tóm tắt, tóm lược, sơ lược, khái quát, สรุป, บรีฟ
overview: tổng quan, ภาพรวม, โดยรวม
describe: mô tả, miêu tả, giới thiệu, อธิบาย, บรรยาย, เล่า
briefly: ngắn gọn, sơ qua, vắn tắt, สั้นๆ, คร่าวๆ, ย่อ
duplicate: >-
  duplicates, duplicated, duplication, dup, dups, dupe, dupes, trùng, trùng lặp, trùng nhau, bị lặp, lặp lại, รีพีท, ซ้ำ, ซ้ำซ้อน
twice: hai lần, 2 lần, สองครั้ง, สองรอบ
similar: giống, gần giống, tương tự, tương đồng, na ná, คล้าย, ใกล้เคียง, เหมือน
the same: y hệt, cùng một, giống hệt, เดียวกัน
before: trước đây, mùa trước, đã từng, เคย, มาก่อน
status: trạng thái, tình trạng, tình hình, สถานะ
progress: tiến độ, tiến triển, คืบหน้า, ความคืบหน้า
how far along: tới đâu, đến đâu, sao rồi, thế nào rồi, ถึงไหน
which stage: bước nào, khâu nào, giai đoạn nào, công đoạn nào, ขั้นตอนไหน, ขั้นไหน, สเตจไหน
yet: chưa, หรือยัง, แล้วหรือยัง, แล้วยัง, รึยัง, ยัง
not yet: chưa có, ยังไม่, ยังไม่ได้
done: xong, hoàn thành, เสร็จ
already: rồi, đã, แล้ว
approved: duyệt, phê duyệt, อนุมัติ
waiting: đang chờ, đang đợi, รอ
waiting for approval: chờ duyệt, đợi duyệt, chờ phê duyệt, รออนุมัติ
pending: tồn đọng, còn tồn, dang dở, ค้าง
stuck: kẹt, vướng, ติด
overdue: quá hạn, trễ hạn, trễ, เลยกำหนด, เกินกำหนด, ล่าช้า
deadline: đến hạn, hạn chót, เดดไลน์, ครบกำหนด
expired: hết hạn, หมดอายุ
missing: thiếu, ขาด
version: phiên bản, lần 2, เวอร์ชัน, เวอร์ชั่น, ฉบับใหม่, รอบสอง
revise: rev, báo giá lại, sửa, chỉnh sửa, điều chỉnh, แก้, แก้ไข, ปรับ, รีไวส์
update: cập nhật, อัปเดต, อัพเดท, อัพเดต
change: thay đổi, đổi, เปลี่ยน
again: lại, อีกรอบ, อีกครั้ง
discount: giảm, giảm giá, hạ giá, bớt, ลด, ส่วนลด
counter offer: ต่อรอง, trả giá, mặc cả, ép giá, ต่อราคา, เคาน์เตอร์
expensive: giá cao, chê đắt, แพง
won: trúng đơn, chốt đơn, thắng đơn, ชนะ, ได้งาน, ได้ออเดอร์
lost: thua, mất đơn, rớt đơn, trượt, แพ้, เสียงาน, ไม่ได้งาน, หลุด
cancel: hủy, huỷ, ยกเลิก
rejected: từ chối, ปฏิเสธ
confirm: xác nhận, chốt, ยืนยัน, คอนเฟิร์ม
mark: đánh dấu, มาร์ค
close: ปิด
says: nói, ghi, quy định, ระบุ, กำหนด, บอก, พูดถึง
new: mới, ใหม่
old: cũ, เก่า
this: này, นี้
from: từ, จาก
about: abt, เรื่อง, เกี่ยวกับ
per piece: mỗi cái, mỗi chiếc, một cái, một chiếc, 1 cái, 1 chiếc, ตัวละ, ต่อตัว, ต่อชิ้น, ต่อหน่วย, ชิ้นละ
how much: bao nhiêu, bn, bnhieu, เท่าไหร่, เท่าไร, กี่บาท
how many: กี่
what is: là gì, whats, what's, คืออะไร, คือ
what: gì, wat, อะไร
which: nào, ไหน
who: ใคร
when: khi nào, bao giờ, เมื่อไหร่, เมื่อไร
why: tại sao, vì sao, ทำไม
how: thế nào, เป็นไง, ra sao, ยังไง, อย่างไร
is it: phải không, ใช่ไหม, không, ko, hông, ไหม, มั้ย, หรือเปล่า, รึเปล่า, หรือไม่
today: hôm nay, วันนี้
tomorrow: ngày mai, พรุ่งนี้
this week: tuần này, อาทิตย์นี้, สัปดาห์นี้
urgent: asap, gấp, ด่วน
please: >-
  pls, plz, plse, kindly, giúp, giùm, dùm, giúp chị, giúp anh, giúp em, giúp mình, giúp tôi, giúp c, giúp a, giúp e, vui lòng, nhé, nha,
  ช่วย, หน่อย, ให้หน่อย, ให้ที, ให้ด้วย, ครับ, ค่ะ, คะ, รบกวน, กรุณา
for: cho, สำหรับ, ให้
of: của, ของ
with: với, กับ, พร้อม
and: và, และ
have: có, มี
the: cái, các, những, ตัว, อัน
in: trong, ใน
is: là, เป็น, อยู่
any: บ้าง
need: muốn, ขอ, ต้อง, ต้องการ, อยาก
use: dùng, sử dụng, ใช้
now: bây giờ, hiện tại, ตอนนี้, เลย
all: tất cả, toàn bộ, ทั้งหมด
latest: mới nhất, ล่าสุด
name: tên, ชื่อ
me: tôi, mình, ฉัน, ผม, เรา
not: ไม่
continue: tiếp tục, làm tiếp, ต่อ
contact: liên hệ, ติดต่อ, ผู้ติดต่อ
round: รอบ
remind: nhắc, เตือน
book: đặt vé, đặt phòng, đặt lịch, จอง
worker: công nhân, nhân viên, คนงาน, พนักงาน
salary: tiền lương, tính lương, เงินเดือน
leave: nghỉ phép, xin nghỉ, ngày phép, ใบลา, วันลา, ขอลา
password: mật khẩu, รหัสผ่าน
weather: thời tiết, อากาศ
food: món ăn, ăn gì, nấu, อาหาร, กิน, ข้าว
music: bài hát, nhạc, เพลง
money: tiền, เงิน
invoice: hóa đơn, ใบแจ้งหนี้, ใบกำกับภาษี
stock: tồn kho, kho, สต็อก, สต๊อก, โกดัง, คลัง
parcel: bưu kiện, bưu phẩm, พัสดุ
flight: chuyến bay, เที่ยวบิน
travel: du lịch, ท่องเที่ยว, ไปเที่ยว
decorate: trang trí, ตกแต่ง, แต่งห้อง, แต่งบ้าน
