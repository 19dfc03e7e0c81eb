# Added to en.yaml for mail in Vietnamese. Each entry also matches when typed without tone marks.
common_words: >-
  chị, em, anh, bên, giúp, giá, báo, cái, màu, hàng, cho, của, nhé, nha, ơi, gửi, không, được, với, này, lượng, ngày, áo, quần, cảm, ơn, xin, chào, công, mình, mã, vải, giao, nhiêu, cần, tôi, chúng, và, là, trước, ạ

asks_price: >-
  (xin|cần|nhờ|đề nghị|yêu cầu|vui lòng|muốn|mời|hỏi|cho) (\S+ ){0,5}(báo giá|chào giá), (báo|tính|chào|lên|làm|check) (\S+ )?giá (\S+ )?(giúp|giùm|dùm|hộ|cho|sớm), báo (giúp|giùm|cho) (\S+ ){0,2}giá, (xin|hỏi) giá, giá (\S+ ){0,4}(bao nhiêu|thế nào|sao|bn),
  bao nhiêu (tiền|một|1), (cần|muốn|đặt) (đặt )?(may|sản xuất|gia công), tìm (xưởng|đơn vị|nhà máy), nhận báo giá, báo giá (mã|áo|quần|váy|đầm|gia công|fob|cmt)
new_request: (mã|mẫu|đơn|hàng|kiểu) (hàng )?mới, thêm (một |1 )?(mã|mẫu), (mã|mẫu) khác, tiện (thể|đây)
follows_up: >-
  (đã|có) (\S+ ){0,3}(báo giá|giá|kết quả) (\S+ ){0,4}chưa, chưa (nhận được|thấy), (đã nhận( được)?|đã xem|cảm ơn( \S+){0,3}) (bảng |bản )?báo giá, (hơi|quá|còn|khá) cao, cao (quá|hơn), giảm (giá|thêm|được|xuống|còn), bớt, báo (giá )?lại, tính lại, đã báo, (chị|anh) báo (hôm|tuần|lần),
  (đồng ý|chốt|chấp nhận|xác nhận) (với )?(mức )?(giá|đơn|báo giá|đặt hàng), (đã )?(chuyển|đặt) cọc, tiến độ(?! ?:| giao| thực hiện| cung cấp), nhắc (lại|chị|anh), đang (chờ|đợi), tạm (dừng|hoãn), (hủy|huỷ) đơn, chọn (đơn vị|xưởng|nhà cung cấp|bên) khác, đã nhận (được )?mẫu, đến đâu rồi,
  giao (thiếu|nhầm|sai), bị (lỗi|hỏng|rách|ra màu), khiếu nại, trừ (tiền|vào công nợ),
  báo giá (\S+ ){0,7}(chị|anh|em|bên \S+|quý công ty) (đã |vừa )?gửi (hôm|tuần|ngày|sáng|chiều|lần|tháng), (nhận được|nhận|xem|đọc)( báo giá)? rồi, giá (\S+ ){0,2}(đó|này|trên|ấy|vừa báo) (\S+ ){0,2}(bao )?gồm, còn (hiệu lực|áp dụng|giữ giá)( \S+){0,7} (không|chứ), (theo|về|trong) báo giá (số|ngày|hôm|của (anh|chị))
hints_follow_up: hôm trước, tuần trước, đơn đặt hàng, hợp đồng, cập nhật, chỉnh sửa
sells: >-
  (xin|trân trọng|kính) gửi (\S+ ){0,5}(báo giá|đơn giá|bảng giá), (em|tôi|mình) gửi (\S+ ){0,2}(báo giá|bảng giá), quan tâm (đến|tới) sản phẩm, theo yêu cầu của, có hiệu lực, quý khách, chuyên (cung cấp|phân phối), bảng giá, (điều chỉnh|tăng) giá, công nợ, đề nghị thanh toán,
  (giá )?cước (biển|tàu|vận chuyển), lịch tàu, (vải|hàng|chỉ|nút) (\S+ ){0,4}(đã về|về kho), (tới|đến|tận) xưởng, đơn (hàng |vải )?của (chị|anh|quý),
  (vải|nút|cúc|chỉ|nhãn|dây kéo|khóa|khoá|thùng) (\S+ ){0,5}bên (em|tôi|mình) (giá|bán|có giá), (vải|nút|cúc|chỉ|nhãn|dây kéo) (\S+ ){0,6}(giao|về) (trễ|chậm|muộn), xác nhận booking,
  (em|tôi|mình) (xin )?(báo|chào) giá (thêu|in|giặt|wash|nhuộm|ép|vải|như sau), (em|tôi|mình) xin (báo|chào) giá (?=cho (anh|chị|quý)), bán thành phẩm, giữ (máy|hàng|vải)
hints_selling: có sẵn, khổ, tối thiểu, (hóa|hoá) đơn, cây vải, mẻ nhuộm, tờ khai, cuộn
material_units: mét, ký, cuộn, cây, khối, máy
services: (giá|công|phí|nhận|xưởng) (gia công )?(thêu|in|giặt|wash|nhuộm|ép|dập ly|chần|kiểm hàng|vận chuyển)
nominated: chỉ định
supplier_trades: det(?=[a-z]{4}), phulieu, vantai, baobi, nhuom
supplier_names: phụ liệu, vận tải, giao nhận, bao bì, dệt nhuộm
answers_itself: trả lời tự động, thư tự động, vắng mặt, không gửi được
phishes: mật khẩu, xác (minh|thực) tài khoản, trúng thưởng, tài khoản (\S+ ){0,4}(khóa|khoá)
portals: đăng nhập (\S+ ){0,6}(xem|tải)
steals: mật khẩu (e-?mail|hộp thư)
is_automatic: (đang|sẽ) (nghỉ phép|đi công tác|vắng mặt)(?=.{0,200}(việc gấp|khẩn cấp|cần gấp).{0,30}liên hệ), đây là (thư|email) (trả lời )?tự động
advertises: >-
  (hủy|huỷ) (đăng ký|nhận), từ chối nhận, khuyến m(ãi|ại), ưu đãi, đăng ký ngay, (khóa|khoá) học, hội thảo, vay (vốn|tín chấp), lãi suất, thiết kế web(site)?, gian hàng, miễn phí, nhấn vào, bấm vào, giải ngân, \[qc\], (danh sách|data) (\S+ ){0,2}(khách hàng|người mua|nhà nhập khẩu),
  nâng cấp (gói|tài khoản|ngay), (thành viên|gói) (vàng|vip|cao cấp), chỉ (từ |với )?\S+ ?/ ?tháng, dùng thử, (người mua|nhà mua hàng) đang (tìm|chờ|cần)
mail_footers: (hủy|huỷ) (đăng ký|nhận), từ chối nhận, nhấn vào, bấm vào
your_quote: (báo )?giá (của |bên )(anh|chị|em|xưởng|quý công ty), giá (anh|chị|em|xưởng) (báo|gửi|đưa)
past: đã, rồi, hôm (qua|trước|nọ), (tuần|tháng) trước
under_way: (đã đặt|đặt (hôm|tuần|tháng) trước), (khi nào|bao giờ) (thì )?(xong|giao|có hàng), đang (may|sản xuất|cắt) (cho|đến|tới), mặc thử, sửa (\S+ ){0,4}rồi
we_sell: (bên|xưởng|công ty|cty|nhà máy|chúng) (em|tôi|mình) (có |chuyên |đang )*(sản xuất|bán|phân phối|dệt|nhập khẩu|có (lô|sẵn) (?=máy))
supplies: vải, sợi, chỉ may, cúc, nút, dây kéo, nhãn, mác, thùng, túi (pe|pp|nilon), móc, mex, keo, phụ liệu, máy may
to_a_customer: kính gửi (phòng|bộ phận) (mua hàng|thu mua|vật tư|xuất nhập khẩu)
by_subscription: (/|một|mỗi) ?tháng
addressing: giúp, giùm, nộp, gửi, báo
obliging: phải, cần, trước, chậm nhất
for_your_order: cho (đơn|mã|lô)
tech_pack: tài liệu kỹ thuật, tlkt, thông số
reply_prefixes: trả lời, tl

greetings: kính gửi, chào, xin chào
closings: trân trọng( cảm ơn)?, (xin |em )?(chân thành )?(cảm|cám) ơn( \S+){0,3}, thân (ái|mến)
footers: (được )?gửi từ (iphone|điện thoại|ipad)
company_forms: công ty, cty, tnhh, cổ phần
job_words: phòng, giám đốc, trưởng, nhân viên, bộ phận
fillers: là, khoảng, tầm, cỡ, số, dự kiến, chừng, dưới, của (bên )?\S+, bên (em|mình|tôi), đặt, may, vào, ngày
and_words: và, hoặc, hay, với, còn
every_style: tất cả, cả (hai|ba|\d|đơn), các mã, mỗi (mã|mẫu), chung, toàn bộ
in_order: lần lượt

style_labels: mã( (hàng|sản phẩm|sp|số|mẫu|áo|quần))?, mẫu, kiểu, mh
other_numbers: >-
  mst, mã số thuế, s?đt, điện thoại, zalo, stk, (số )?(đơn hàng|hợp đồng|(hóa|hoá) đơn|công văn) số, số (đơn hàng|po|hợp đồng), mã (vải|màu|khách hàng|đơn( hàng)?),
  mã (số )?(nhà cung cấp|ncc|nhà thầu|gói thầu|dự án|hồ sơ|yêu cầu|hs|doanh nghiệp|đối tác|vận đơn|bưu chính), gói thầu, hợp đồng, (yêu cầu|chào giá|báo giá|thư mời|phiếu|hồ sơ|văn bản) số, số (công văn|tài khoản|phiếu), gian hàng, lô(?= [a-z]\d)
rules: nghị định, thông tư, quyết định(?= số| \d+/), nghị quyết, công văn, quy chuẩn, luật số
other_things: vải, chất liệu, sợi, chứng (nhận|chỉ), đường, quốc lộ, lớp( \S+ (đến|tới|và))?, xe, biển số, khu, t(òa|oà)( nhà)?
compared: giống( như| với)?, tương tự( như)?, như, dựa (trên|theo), thay (cho|thế|vì), không phải, bỏ
dropped: (đã )?(hủy|huỷ|bỏ|chốt|xong), năm ngoái, (lần|đợt|mùa) trước

quantity_labels: số lượng( đặt( hàng)?)?, sl, tổng( cộng| số)?, mức, mốc
quantity_hints: lấy, đặt, may, cần, làm, cho, khoảng, tầm, từ
order_verbs: lấy, đặt, may, cần, làm, cho
further_tiers: (còn )?nếu( \S+){0,2} (lấy|đặt|may|lên|làm), còn nếu, (và|thêm|cả) (giá )?(cho|ở)
pieces: cái, chiếc, bộ, sản phẩm, sp, c(?![.°])
dozens: tá
thousands: nghìn, ngàn
hundreds: trăm
and_a_half: rưỡi
ten_thousands: vạn
millions: triệu
roughly_many: vài, mấy, dăm, hàng, nửa
numeral_links: linh, lẻ
clock_words: giờ(?= (sáng|chiều|ngày))
measures: >-
  mét, ký, phân, ngày, tuần, tháng, năm, giờ, mũi, thùng, màu(?! \S+ ?\d)(?=[ ]?[:,.(]), mã, (cái |áo |chiếc )?mẫu(?! \S*\d), cửa hàng, nhân viên, người, lớp,
  thành viên, hội viên, học (sinh|viên), sinh viên, công nhân, khách(?! (cần|muốn|yêu)), chi nhánh, đại lý, m2,
  bạn(?! (nhé|nha|ơi|ạ))
still_open: chưa, báo sau, gửi sau
other_figures: định lượng, khổ, chiều (cao|dài), vòng (ngực|eo), nhân sự, số nhà
not_ordered_before: may mẫu, năm ngoái, (lần|đợt) trước, đóng( gói)?, mỗi thùng, thay vì, không phải, (cả|mỗi|hàng) năm, sản lượng năm
not_ordered_after: (/|một|mỗi|1) ?(thùng|túi|năm|tháng), (làm|để duyệt) mẫu
samples: hàng mẫu, mẫu (chào hàng|đối|thử|duyệt|pp|fit), ((áo|quần) )?mẫu(?=[,.;)]|$)
fibres: bông, thun, nỉ
deliveries: (\d|hai|ba|bốn|nhiều) (đợt|lần giao|lô)
one_delivery: (mỗi|từng) đợt, (đợt|lô) (đầu|[1-9](?![\d.]\d)|một|hai|ba|sau)
corrections: đính chính, (sửa|đổi|chỉnh|tăng|giảm)( \S+){0,3} (thành|lên|xuống), sửa lại, xin lỗi, (ghi|viết|gõ|à) nhầm
per_colour: (mỗi|/|một|từng) ?màu, x ?\d màu, màu x
per_size: (mỗi|/) ?(size|cỡ)
each: (mỗi|/) ?(mã|mẫu|loại)
totals: tổng, trong đó, chia
evenly: đều, một nửa, chia đôi
the_rest: còn lại
order_parts: nam, nữ, trẻ em, người lớn, bé (trai|gái)
range_words: đến, tới
size_labels: t(ỷ|ỉ) lệ
garments: áo, quần, chân váy, váy, đầm, đồng phục, sơ mi, tạp dề
plain_words: mã, số, cho, với, và, này, của, giúp, nhé, nha, ạ, em, chị, anh, bên, màu, là, như, theo, giá, sl, mới, gồm, thì, để, mẫu, chia, mỗi, cần, tổng, ơi

colour_labels: màu( sắc)?
colours: >-
  đen, trắng( (ngà|kem|sữa))?, đỏ( (đô|tươi|đun|rượu|gạch|mận))?, xám( (tiêu|chì|ghi|khói|lông chuột))?, nâu( (đất|bò|tây))?, tím( than)?,
  xanh( (navy|dương|lá( cây)?|rêu|đen|ngọc|biển|nước biển|da trời|than|lam|lục|coban|cổ vịt|mint|bích|lính|olive|két|ve chai|bơ|pastel))?
doubtful_colours: vàng( (chanh|nghệ|đồng|bò))?, hồng( (phấn|đất|pastel|sen))?, cam( đất)?(?! (on|ơn|kết|ket)), kem, be, ghi, bạc, rêu, than, da bò, cà phê, mận, gạch, rượu vang
shade_endings: đậm, nhạt, sáng
unwanted: (không (lấy|cần|phải)|trừ|thay vì)( màu)?
colour_leads: màu
colour_links: và, hoặc, với, màu, còn lại
undecided: chưa, sau, như, theo, chia, mỗi, sẽ, tùy, tuỳ, giá, vải, giao, tổng, gồm, khác, nào, gì, đều
trims: thêu, in(?= (lụa|logo|màu|chữ)), chỉ, nút, cúc, (dây )?(khóa|khoá|kéo), lót, viền, phối, chữ, sọc

targets: giá (mục tiêu|mong muốn|dự kiến|kỳ vọng|đề xuất|trần|target|tầm|khoảng), mục tiêu, ngân sách, mong muốn, không (quá|vượt quá), tối đa, dưới, tầm giá, (muốn|mong) (giá )?(tầm|khoảng|cỡ), giá (bên )?(em|e|mình|tôi) (cần|muốn|mong muốn|chấp nhận được), giá (dưới|không quá|tối đa), kinh phí, dự (toán|trù)
other_prices: giá bán( lẻ)?, bán (lẻ|ra), năm ngoái, (lần|đợt) trước, phí (may )?mẫu, giá vải, tổng (ngân sách|giá trị)
extra_costs: phí, phạt, thêm, cước, bán, bên khác, xưởng (cũ|khác)
per: một, mỗi
currency_leads: (giá|tính|thanh toán)( \S+){0,3} (bằng|theo)( đồng)?, (bằng|theo|giá) tiền, bằng đồng, bằng(?! đồng), tiền tệ( là)?, (loại|đơn vị|đồng) tiền( là)?
negations: không( phải| lấy| cần)?, thay vì, trước đây, lần trước
ports: hải phòng, (tp\.? ?)?hồ chí minh, cát lái, đà nẵng, hà nội, sài gòn
payment_terms: >-
  thanh toán ?:, (thanh toán|công nợ|trả chậm)( \S+){0,5} \d+ ?(ngày|%), (đặt cọc|cọc|tạm ứng|ứng trước|trả trước)( trước)? \d+ ?%, thư tín dụng, thanh toán( \S+){0,2} (lc|tt|khi (nhận|giao))
buyer_materials: >-
  (giá|may|đơn|hàng) gia công, (vải|nguyên (phụ )?liệu|phụ liệu|npl) (\S+ ){0,2}(bên (em|mình|tôi|anh)|chúng tôi|khách( hàng)?) (sẽ |tự )*(cung cấp|cấp|gửi|lo),
  (bên (em|mình|tôi)|chúng tôi|khách( hàng)?) (sẽ |tự )*(cung cấp|cấp|gửi|lo|có sẵn) ((?!mẫu)\S+ ){0,2}(vải|nguyên (phụ )?liệu|phụ liệu|npl), chỉ tính (tiền )?công
delivery_places: (giao|chuyển|chở)( \S+){0,3} (tại|đến|tới|về|vào|tận|ở) (kho|cửa hàng|văn phòng|nơi), giao hàng (tại|ở|về), (địa điểm|địa chỉ|nơi) (giao|nhận) hàng

quote_dates: báo giá, chào giá, giá, phản hồi, trả lời, hồi âm, báo (lại|giúp|em|cho), hồ sơ, báo (chị|anh|mình|tôi)
vague_quote_dates: hạn( chót)?, trước, chậm nhất, trong
ship_dates: >-
  giao( hàng)?, xuất (hàng|xưởng|khẩu|đi), ngày xuất, (lấy|nhận|trả|cần|có|xong) hàng, lên tàu, tàu chạy,
  (tàu|hàng) (rời|khởi hành|đi), rời (xưởng|cảng|nhà máy), xuất (kho|cảng|container), ra (khỏi )?xưởng, đóng (cont(ainer)?|hàng), (xếp|bốc) hàng, hạ (cont|bãi), bàn giao, hàng (phải )?(xong|sẵn sàng), hoàn (thành|tất) (đơn|sản xuất)
other_dates: >-
  lên kệ, mở bán, ra mắt, khai trương, sự kiện, (gửi|duyệt|may|giao|có) mẫu, nghỉ, họp, hiệu lực, về (đến |tới )?kho,
  hội chợ, triển lãm, trình (sếp|giám đốc), mở thầu, đi công tác
date_leads: trước, trong, vào, chậm nhất, hạn, là, ngày, sáng, chiều
consequences: nên, vì vậy, nhưng
deadline_labels: hạn, chậm nhất
wants_answer: (cho |gửi )?((bên )?(em|e|mình|tôi|anh|chị) )?(xin|cần|phải có) (báo )?giá, (anh|chị|a|c) (báo|gửi) (báo )?giá
today: hôm nay, chiều nay, trong ngày(?! (\d|mai))
tomorrow: (ngày|sáng|chiều|trưa) mai
day_after_tomorrow: ngày (kia|mốt)
week_end: (trong|cuối) tuần này
next_week_end: cuối tuần (sau|tới)
next_week: tuần (sau|tới)
this_week: tuần này
within: trong( vòng)?
days: ngày
working_days: ngày làm việc
weeks: tuần
hours: giờ, tiếng
counted_from: (kể )?từ (khi|ngày), sau khi
month_parts: đầu, giữa, cuối, trong
vague_dates: (đầu |giữa |cuối )?(tuần|tháng) (sau|tới), (trước|sau) tết
month_end: (cuối|hết) tháng( này)?, trong tháng này
day_words: ngày
year_words: năm
seasons: xuân hè, thu đông

column_material: định mức, đvt nguyên liệu, vị trí, dung sai
column_target: mục tiêu, mong muốn, ngân sách, giá dự kiến
column_ship: giao, xuất
column_other: stt, thành tiền, bán lẻ, mã (vải|màu), mã (cũ|ncc|nhà cung cấp|đơn), nhà cung cấp, số đơn
column_colour: màu
column_quantity: số lượng, sl
column_total: tổng, cộng
column_description: tên, mô tả, loại
column_ref: mã, mẫu
column_weak_ref: sản phẩm
column_size: cỡ
column_price: giá
column_unit: đvt, đơn vị( tính)?
column_row_number: stt
column_tails: hàng, sắc, sản phẩm, mục tiêu
ditto: như trên, -?nt-?
column_supply: nhà cung cấp
column_style: mã hàng
in_thousands: (nghìn|ngàn) (cái|chiếc)

months:
  1: tháng (0?1|một|giêng)(?!\d)
  2: tháng (0?2|hai)(?!\d)
  3: tháng (0?3|ba)(?!\d)
  4: tháng (0?4|tư)(?!\d)
  5: tháng (0?5|năm)(?!\d)
  6: tháng (0?6|sáu)(?!\d)
  7: tháng (0?7|bảy)(?!\d)
  8: tháng (0?8|tám)(?!\d)
  9: tháng (0?9|chín)(?!\d)
  10: tháng (10|mười(?! (một|hai)))(?!\d)
  11: tháng (11|mười một)(?!\d)
  12: tháng (12|mười hai)(?!\d)
weekdays:
  0: thứ (2|hai)
  1: thứ (3|ba)
  2: thứ (4|tư)
  3: thứ (5|năm)
  4: thứ (6|sáu)
  5: thứ (7|bảy)
  6: chủ nhật
small_numbers: {1: một, 2: hai, 3: ba, 4: bốn, 5: năm}
numerals: {1: một|mốt, 2: hai, 3: ba, 4: bốn, 5: năm|lăm, 6: sáu, 7: bảy, 8: tám, 9: chín}
powers: {10: mười|mươi|chục, 100: trăm, 1000: nghìn|ngàn, 10000: vạn}
currencies:
  VND: đồng(?! (phục|ý|thời|giá)), đ, việt nam đồng, tiền việt
  USD: đô( la)?( mỹ)?(?=[ ]?[/,.]| một| mỗi| giúp| nhé| nha| ạ|$), đô[ -]?la( mỹ)?, đô mỹ
  JPY: yên nhật
  CNY: nhân dân tệ
  GBP: bảng anh
  THB: bạt thái
incoterms:
  EXW: (?<=giá )(xuất|tại) xưởng
