card.answer: Trả lời thư
workflow.answer-email: Trả lời một thư và liệt kê việc cần làm
action.answer.approve: Duyệt thư trả lời
action.answer.discard: Không gửi gì
action.answer.write: Soạn thư trả lời
action.answer.make_tasks: Tạo công việc
action.answer.noted: Xong
heading.action_item: Việc cần làm
heading.due_on: Hạn
intent.question: Câu hỏi
intent.samples: Mẫu
intent.documents: Chứng từ
intent.status: Tiến độ
intent.complaint: Khiếu nại
intent.change: Thay đổi đơn hàng
intent.payment: Thanh toán
intent.meeting: Họp hoặc đến thăm
intent.shipping: Giao hàng
intent.information: Để biết
urgency.low: Không gấp
urgency.normal: Bình thường
urgency.high: Gấp
answering.is: 'Nội dung: {intent|intent}. Mức độ: {urgency|urgency}.'
answering.subject: Về thư của Quý khách
answering.opening.other: Chúng tôi xin cảm ơn và đã nhận được thư của anh/chị.
answering.opening.complaint: Cảm ơn anh/chị đã báo cho chúng tôi. Chúng tôi rất tiếc và sẽ xem xét việc này một cách nghiêm túc.
answering.opening.information: Chúng tôi đã nhận được thông tin và xin cảm ơn anh/chị.
answering.closing.other: Nếu có điều gì chưa rõ, anh/chị cứ viết lại cho chúng tôi.
answering.closing.complaint: Chúng tôi sẽ báo lại cho anh/chị ngay khi có thêm thông tin.
answering.closing.information: Chúng tôi đã ghi nhận nội dung này.
answering.will_answer: Chúng tôi đang kiểm tra và sẽ phản hồi lại cho anh/chị.
answering.will_see_to: Chúng tôi đã ghi nhận và sẽ phản hồi lại cho anh/chị về việc này.
answering.fact.lead_time: Thời gian sản xuất theo báo giá {number} của chúng tôi là {value}.
answering.fact.payment_terms: 'Điều khoản thanh toán theo báo giá {number} của chúng tôi là: {value}.'
answering.fact.validity: Báo giá {number} của chúng tôi có hiệu lực đến hết {value}.
answering.fact.delivery_terms: Giá trong báo giá {number} của chúng tôi là giá {value}.
answering.from_quotation: Theo báo giá {number}, bản {revision}
answering.from_mail: Theo thư “{subject}” của chúng ta ngày {date}
answering.held: 'Số ý chưa có dữ liệu để trả lời: {count}. Thư nói rằng sẽ phản hồi sau.'
answering.not_addressed: 'Thư có thể đã bỏ sót ý này: “{question}”'
answering.other_language: Phần này không dùng ngôn ngữ mà họ đã viết.
answering.other_recipient: Người viết thư không có trong danh sách nhận.
answering.figure: Không có dữ liệu nào chứng minh “{words}”. Hãy xác nhận đúng ý bạn.
answering.overstep: “{words}” có thể là {matter|overstep}. Hãy bỏ đi, hoặc xác nhận đúng ý bạn.
answering.which_mail: Thư nào? Hãy chọn, mô tả hoặc đính kèm thư đó.
answering.attach_the_mail: Không có thư đã lưu nào khớp. Hãy nêu người gửi hoặc tiêu đề, hoặc đính kèm thư.
answering.mail_from: '{subject} · {name}'
tasks.no_such_task: Không có công việc này.
tasks.not_for_them: Người đó không xem được thư này nên không thể nhận công việc.
step.analysis_agent: Phân tích
step.task_agent: Công việc
step.reply_agent: Soạn trả lời
step.reviewer_agent: Rà soát
step.draft: Soạn nháp
step.read: Đọc thư
step.commit: Ghi nhận phê duyệt
step.confirm: Mở RFQ
answering.confirm_earlier: "Brain lấy “{words}” từ nội dung đã gửi trước đây. Hãy xác nhận câu này đúng ý hỏi và vẫn còn đúng, hoặc sửa lại."
answering.answered_before: "{name} đã duyệt một thư trả lời cho thư này ngày {date}. Hãy xác nhận nếu muốn gửi thêm một thư."
answering.instruction_unused: "Thư này không do mô hình soạn nên chưa làm theo “{words}”. Hãy tự nhập điều bạn muốn nói."
answering.many_points: "Chỉ liệt kê {count} ý đầu tiên. Hãy đọc thư để xem các ý còn lại."
