# How people name a company, in a sentence or a document. Entries are regular expressions, parted by a comma and a
# space, and compared whatever their case. Vietnamese entries also match without their marks.

# Words of the request itself, which are never a name and are not worth keeping as a note.
verbs: >-
  add, create?, make, set, setup, register, onboard, open, save, enter, put, start, insert, log, sign, enroll?, file,
  build, draft, use, pls, please, thêm, tạo, đăng ký, mở, nhập, lưu, khai báo, lập, bổ sung, hãy
request: >-
  a, an, the, this, that, these, their, them, they, they're, they've, it, its, is, are, be, as, to, for, from, in, on,
  into, under, with, w/, of, at, and, our, us, we, i, i've, my, me, you, can, could, would, help, thanks, thank, hi,
  hello, need, needs, want, got, have, has, not, yet, never, doesn't, exist, one, today, first, time, first-time, new,
  added, up, onboarding, key, signed, met, system, database, crm, books, list, directory, record, profile, entry,
  master, card, namecard, business, details, document, attached, attachment, pdf, excel, contract, letterhead,
  signature, mail, email, form, vendor, sender's, rfq, bom, brain, here, ok, now, mới, hồ sơ, từ, này, vào, danh sách,
  hệ thống, giúp, giùm, tài khoản, cho, thông tin, làm, là, mã, anh, chị, em, mình, tôi, nhé, nha, ạ, vui lòng, xin,
  chưa có, trong, một, hợp đồng, danh thiếp, chữ ký, lấy, để, họ, đính kèm, เพิ่ม, สร้าง, ใหม่, ข้อมูล, ลงทะเบียน,
  ทะเบียน, ราย, นี้, เป็น, จาก, ช่วย, ให้, หน่อย, ด้วย, เปิด, บัญชี, บันทึก, ค่ะ, คะ, ครับ, นะ, โปรไฟล์, เอกสาร, แนบ,
  แอด, ตั้ง, รหัส, คีย์, เจ้า, ทำ, ของ, หน้า, ใส่, ใน, รายชื่อ, ระบบ, ยังไม่มี, นามบัตร, สัญญา, กรุณา
client: >-
  clients?, cust?omers?, buyers?, brand, label, account, acct, prospect, retailer, importer, buying office, company,
  khách hàng, khách, nhãn hàng, thương hiệu, đối tác, công ty, ลูกค้า, ผู้ซื้อ, บายเออร์, แบรนด์, บริษัท
named: >-
  named, called, name is, (?<!contact )(?<!contact.s )name ?:, tên là, tên công ty, tên, (?<!ราย)ชื่อ(?!ผู้)
# What follows is where the company is.
place: >-
  based in, located in, in, from, of, ở, tại, đến từ, อยู่ที่, จาก
located: in, ở, tại, จาก
# In lower case, these end a name.
name_ends: as, to, into, with, w/, under, on, is, for, please, pls, thanks, vào, làm, là, nhé, giúp, เป็น, ครับ, ค่ะ
honorific: >-
  mrs?\.?, ms\.?, miss, dr\.?, khun, anh, chị, ông, bà, คุณ
domestic: >-
  domestic, local, nội địa, trong nước, ในประเทศ
foreign: >-
  not domestic, non-domestic, not local, foreign, overseas, export, nước ngoài, xuất khẩu, ต่างประเทศ, ส่งออก
# A client's record has no field for what these begin.
terms: >-
  pays, payments?, terms?, currency, deposit, credit, (default )?(markup|margin), discount, ship-to, ship to, net
  ?\d+, t/t, tt, l/c, lc, fob, cif, cfr, ddp, dap, exw, fca, usd, eur, gbp, aud, jpy, thb, vnd, incoterms?, tel,
  telephone, phone, mobile, fax, vat, tax (id|code|no|number), thanh toán, tiền (cọc|tệ|usd), điện thoại, sđt, đt, mã
  số thuế, mst, เครดิต, ชำระ, มัดจำ, โทร, เลขประจำตัวผู้เสียภาษี, เงื่อนไข
labels:
  name: >-
    (company|customer|client|buyer|legal|business|registered|trading|entity)(.s)?( legal| company)? name, name of (the
    )?(company|buyer|customer), company, customer, client, (the )?buyer, purchaser, bill to, sold to, tên (công
    ty|khách hàng|doanh nghiệp|đơn vị), bên mua, bên [ab] \(bên mua\), khách hàng, ชื่อบริษัท, ชื่อลูกค้า, ผู้ซื้อ,
    ลูกค้า
  address: >-
    ((registered|company|office|billing|postal|business) )?address, addr\.?, add\., registered office, head office,
    địa chỉ, trụ sở, đ/c, ที่อยู่, สำนักงานใหญ่
  # A form's further boxes for the address.
  locality: >-
    city, town, state, province, post(al)? ?code, zip( code)?, country, thành phố, tỉnh, quốc gia, จังหวัด,
    รหัสไปรษณีย์, ประเทศ
  contact: >-
    contact(.s)?( person| name)?, attn\.?, attention, represented by, representative, (người )?liên hệ, (người )?đại
    diện, (ชื่อ)?ผู้ติดต่อ, ติดต่อ
  web: >-
    (contact )?e-?mail( address)?, (mail )?domain, web ?site, web, tên miền, อีเมล, เว็บไซต์
  # These begin the other party's part of a contract or a form.
  seller: >-
    (the )?(seller|supplier|vendor|manufacturer|factory|bank|beneficiary)(.s)?( company)?( name| details|
    information)?, bên bán, bên [ab] \(bên bán\), nhà cung cấp, ngân hàng, ผู้ขาย, ผู้ผลิต, ธนาคาร
form_before: >-
  công ty, cty, tập đoàn, บริษัท, บจก\.?, หจก\.?, ห้างหุ้นส่วนจำกัด
form_kind: >-
  tnhh, cổ phần, cp, mtv
form_after: >-
  co\.?,? ?ltd\.?, ltd\.?, limited, llc, inc\.?, corp\.?, corporation, gmbh, plc, b\.?v\.?, s\.a\.?, sas, sarl,
  s\.?r\.?l\.?, s\.p\.a\.?, s\.l\.?, aps, a/s, ab, oy, ag, jsc, k\.k\.?, & co\.?, จำกัด( \(มหาชน\))?
street: >-
  street, st\.?, road, rd\.?, avenue, ave\.?, lane, boulevard, blvd, drive, way, square, floor, suite, unit, building,
  tower, district, ward, p\.?o\.? box, rue, via, calle, \w+(strasse|straße|gatan|gade|vej|weg|straat), đường, phố,
  phường, quận, huyện, tầng, lô, kcn, ถนน, ซอย, แขวง, เขต, ตำบล, อำเภอ, หมู่
# Short names that the lists of countries lack.
countries: >-
  usa, uk, uae, england, scotland, korea, hong kong, holland, mỹ, hàn, nhật, úc, อเมริกา, อังกฤษ, เกาหลี
