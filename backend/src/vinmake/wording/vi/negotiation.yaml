negotiation.number_taken: Số báo giá {number} đã thuộc về {client}.
card.revision: Sửa báo giá
card.outcome: Kết quả
card.deadline: Hạn báo giá
workflow.revise-quote: Sửa một báo giá
workflow.record-outcome: Ghi nhận trúng, trượt hoặc hủy
workflow.mind-deadline: Nhắc báo giá sắp đến hạn
action.revision.approve: Bắt đầu bản sửa
action.outcome.approve: Ghi nhận kết quả
action.leave_open: Không ghi gì
action.noted: Đã biết
pipeline.stage.dropped: Khách hủy
heading.changes: Thay đổi
heading.quoted_price: Đã báo
heading.margin_at_target: Biên lợi nhuận ở giá mục tiêu
heading.break_even: Hòa vốn
heading.lever: Cách hạ giá
heading.saving: Giảm được
source.held: Như bản {revision}
lever.clears_one: Báo cho {quantity} chiếc, đủ MOQ của {material}
lever.clears_all: Báo cho {quantity} chiếc, đủ mọi MOQ
lever.colours: Chỉ làm màu {colours}
lever.swap: '{material}: mua {article} của {supplier}'
lever.meet_target: Hạ biên lợi nhuận để đạt giá mục tiêu
lever.to_the_floor: Hạ biên lợi nhuận xuống mức sàn
change.alternative: '{style}: báo thêm một phương án, phương án đầu giữ nguyên.'
change.quantities: '{style}: số lượng {before} → {after}'
change.colours: '{style}: màu {before} → {after}'
change.files: '{style}: tài liệu kỹ thuật {before} → {after}'
change.rework_bom: '{style}: mở lại BOM.'
change.rework_cost: '{style}: mở lại giá thành.'
change.price: '{style}: {price} {currency} cho {quantity} chiếc'
change.terms: 'Điều kiện: {before} → {after}'
change.validity: Hiệu lực đến {before} → {after}
negotiation.unplaced_sum: 'Brain không coi đây là giá mục tiêu. Hãy kiểm tra: “{words}”'
negotiation.which_price: '{style}: khách nêu nhiều mức giá ({prices}). Hãy nhập giá mục tiêu.'
negotiation.which_style: Khách không nói con số dành cho mã nào nên nhiều mã cùng nhận. Hãy kiểm tra từng mã.
negotiation.other_style: '{style} không có trong báo giá này. Cần một yêu cầu riêng.'
negotiation.how_long: Khách nhắc đến thời hạn hiệu lực. Hãy kiểm tra ngày mới có đúng ý khách không.
negotiation.beside_the_pack: '{style}: {file} được thêm bên cạnh các tệp cũ. Hãy bỏ tệp mà nó thay thế.'
negotiation.file_unused: '{file} không được coi là tài liệu kỹ thuật của mã nào ở đây.'
negotiation.wrote_again: Khách đã viết thêm, và thẻ đã cập nhật theo thư đó.
negotiation.imported: Báo giá này có từ trước Brain và chưa có giá thành. Mỗi mã còn mở sẽ qua BOM và giá thành trước.
negotiation.name_the_alternative: '{style}: hãy đặt tên phương án để khách phân biệt được.'
negotiation.newer_prices: '{style}: sổ giá đã đổi sau khi tính giá thành. Các số này dùng giá cũ.'
negotiation.below_floor: '{style}: biên lợi nhuận thấp hơn mức sàn.'
negotiation.other_quotation: Hai bản này thuộc hai báo giá khác nhau.
outcome.choose_one: Hãy chọn kết quả cho ít nhất một mã.
outcome.why_lost: '{style}: hãy ghi lý do mất đơn.'
outcome.which_price: '{style}: hãy chọn bản báo giá và số lượng đã trúng.'
outcome.never_sent: Bản {revision} chưa được ghi là đã gửi.
outcome.had_expired: Bản {revision} đã hết hiệu lực ngày {date}.
outcome.won_at: '{style}: bản {revision}, {quantity} chiếc giá {unit_price} {currency}'
outcome.closed: '{name} đã ghi nhận kết quả.'
deadline.near: Khách cần báo giá trước {date} mà báo giá chưa được gửi.
letter.follow_up.opening: Không biết Quý khách đã có dịp xem báo giá của chúng tôi chưa?
letter.follow_up.style: '{style}: có hiệu lực đến {date}'
letter.follow_up.closing: Nếu giá, số lượng hoặc thời gian chưa phù hợp, xin cho chúng tôi biết để cùng tìm cách.
action.to_revision: Sửa báo giá
action.to_outcome: Ghi nhận kết quả
action.stand_firm: Giữ nguyên báo giá
action.something_else: Việc khác
negotiation.answers: Thư này có vẻ trả lời báo giá {number}.
chat.arrival_joined: Thư này trả lời một yêu cầu hoặc báo giá trước đó, và đã được đưa vào thẻ tương ứng.
change.nothing: Chưa có gì.
source.planned: '{name} đặt cho bản sửa này'
source.same_margin: Theo biên lợi nhuận của bản {revision}
negotiation.change_the_bom: 'Hãy sửa BOM cho bản này: “{note}”'
negotiation.risen: '{style}: giá cho {quantity} chiếc cao hơn mức {price} đã báo.'
negotiation.say_what_changes: '{style}: hãy ghi cần đổi gì trong BOM, hoặc thêm tài liệu đã sửa.'
negotiation.reopens: '{style} đang ghi là trúng, và sẽ được mở lại.'
negotiation.newer_rates: '{style}: tỷ giá đã đổi. Mức số lượng có giá thành thay đổi sẽ tính theo tỷ giá mới.'
negotiation.being_reworked: Một mã đang được sửa. Báo giá sẽ được soạn ngay khi giá thành được duyệt.
outcome.other_terms: Khách đồng ý theo điều kiện khác với báo giá. Hãy kiểm tra đây là đơn hàng hay lời trả giá.
outcome.which_alternative: Khách đồng ý nhưng không nói phương án nào. Hãy chọn.
outcome.wrote_since: Sau đó khách đã yêu cầu thay đổi, đang chờ quản lý. Thư nằm ở trang RFQ.
letter.hold.opening: 'Cảm ơn thư của Quý khách. Chúng tôi đã xem lại các con số và xin giữ nguyên báo giá:'
letter.hold.closing: Chúng tôi vẫn mong được thực hiện đơn hàng này.
