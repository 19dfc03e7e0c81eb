card.letter: Thư gửi khách
workflow.write-to-buyer: Hỏi khách hàng hoặc từ chối yêu cầu
action.ask_buyer: Hỏi khách hàng
action.release: Chuyển cho nhân viên đơn hàng
action.letter.approve: Duyệt thư
action.letter.discard: Không gửi
letter.subject: Yêu cầu của Quý khách gửi {company}
letter.ask.opening: 'Cảm ơn Quý khách đã gửi yêu cầu. Để báo giá chính xác, chúng tôi xin được hỏi thêm:'
letter.ask.closing: Chúng tôi sẽ gửi báo giá ngay khi nhận được phản hồi.
letter.decline.opening: 'Cảm ơn Quý khách đã quan tâm. Rất tiếc lần này chúng tôi chưa thể báo giá cho:'
letter.decline.closing: Chúng tôi rất mong nhận được yêu cầu cho các mã hàng khác của Quý khách.
letter.write_the_question: Brain không thấy thiếu gì. Hãy viết câu hỏi của bạn vào nội dung thư.
letter.nothing_to_write: Không có gì cần viết cho khách hàng này.
letter.awaiting_answer: Đã hỏi khách hàng ngày {date}. Câu trả lời sẽ được đưa vào thẻ này.
letter.not_gone_yet: Câu hỏi cho khách hàng đã được soạn nhưng chưa gửi.
ask.pack: Xin gửi tài liệu kỹ thuật của {style_ref}.
ask.quantity: Quý khách cần báo giá {style_ref} với số lượng bao nhiêu?
ask.colours: '{style_ref} gồm những màu nào?'
ask.colour_split: Mỗi màu của {style_ref} có số lượng bao nhiêu?
ask.confirm_quantity: Xin xác nhận số lượng của {style_ref}.
ask.target: Giá mục tiêu cho mỗi sản phẩm là bao nhiêu, tính bằng loại tiền nào?
ask.incoterm: Chúng tôi nên báo giá theo điều kiện giao hàng nào?
ask.quote_date: Quý khách cần báo giá trước ngày nào?
ask.ship_date: Hàng cần xuất trước ngày nào?
ask.attach_files: Xin đính kèm các tệp vào thư trả lời thay cho đường dẫn.
ask.which_styles: Xin xác nhận các mã hàng cần báo giá.
ask.which_pack: Quý khách hỏi về {ref}, nhưng {file} là của {other}. Chúng tôi nên báo giá mã nào?
ask.file_again: Chúng tôi không mở được {file}. Xin gửi lại dưới dạng PDF không có mật khẩu.
ask.fabric: Vải chính của {style_ref} có thành phần và định lượng thế nào?
ask.consumption: Quý khách có rập hoặc định mức cho {style_ref} ({parts}) không?
ask.trims: 'Xin xác nhận quy cách và số lượng các phụ liệu sau của {style_ref}: {parts}.'
answer.came: '{name} viết ngày {date}: “{words}” Hãy kiểm tra thẻ này có khớp không.'
answer.came_with_files: '{name} gửi {files} ngày {date}: “{words}” Hãy kiểm tra thẻ này có khớp không.'
answer.other_quantity: Câu trả lời của khách nêu số lượng khác ({quantities}). Muốn đổi, hãy soạn lại mã hàng.
source.answer: Theo thư sau của khách hàng
intake.held: Thư này chỉ đến hộp thư của quản lý, nên nhân viên đơn hàng chưa thấy cho đến khi bạn chuyển hoặc xác nhận.
mail.why_supplier: Người gửi là nhà cung cấp của bạn.
reply.discussed: 'Chuỗi thư có nhắc đến {topic|addendum}: “{words}” Hãy đính kèm hoặc cho biết khi nào sẽ gửi.'
addendum.size_chart: bảng size
addendum.swatches: mẫu vải
addendum.certificate: giấy chứng nhận
addendum.test_report: báo cáo thử nghiệm
addendum.profile: hồ sơ năng lực
action.approve_and_send: Duyệt và gửi
answer.new_terms: 'Câu trả lời của khách thay đổi điều kiện yêu cầu: {terms}. Báo giá sẽ dựa trên các điều kiện này.'
