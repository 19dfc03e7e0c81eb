models.helped: "{model} đã hỗ trợ soạn bản nháp này."
models.failed: "Mô hình {fault|model_fault}, nên Brain đã làm mà không dùng mô hình."
models.day_budget: Ngân sách mô hình hôm nay ({budget} USD) đã hết, nên Brain đã làm mà không dùng mô hình. Quản trị viên có thể tăng trong Cài đặt.
models.request_budget: Ngân sách mô hình cho yêu cầu này ({budget} USD) đã hết, nên Brain đã làm mà không dùng mô hình. Quản trị viên có thể tăng trong Cài đặt.
models.no_key: Mô hình chưa có khóa, nên Brain đã làm mà không dùng mô hình. Quản trị viên có thể nhập khóa trong Cài đặt.
models.key_lost: Không đọc được khóa đã lưu của mô hình, nên Brain đã làm mà không dùng mô hình. Quản trị viên có thể nhập lại trong Cài đặt.
models.unpriced: Brain không biết giá của {model} nên không thể giữ đúng ngân sách. Hãy kiểm tra tên trong Cài đặt hoặc chọn mô hình khác.
models.needs_prices: Hãy nhập giá đầu vào và đầu ra của máy chủ này. Nhập 0 nếu miễn phí.
models.needs_server: Hãy nhập địa chỉ máy chủ và tên mô hình.
models.needs_key: Hãy nhập khóa API.
models.key_again: Hãy nhập lại khóa API. Khóa đã lưu không bao giờ được gửi đến nhà cung cấp hoặc địa chỉ khác.
models.bad_address: "Địa chỉ phải bắt đầu bằng http:// hoặc https://, và không chứa mật khẩu, ? hay #."
models.none: Chưa thiết lập mô hình nào.
models.works: "{model} đã trả lời. Kết nối hoạt động tốt."

model_fault.timeout: trả lời quá lâu
model_fault.hanging: không trả lời trong vài phút qua
model_fault.outage: không kết nối được
model_fault.busy: đang quá tải
model_fault.key_refused: không chấp nhận khóa API
model_fault.no_credit: đã hết tiền trong tài khoản
model_fault.unknown_model: không có ở tên hoặc địa chỉ này
model_fault.too_long: không nhận được văn bản dài như vậy
model_fault.rejected: không chấp nhận yêu cầu
model_fault.refused: từ chối trả lời
model_fault.cut_off: dừng lại khi chưa trả lời xong
model_fault.malformed: đưa ra câu trả lời không dùng được

field.provider: Nhà cung cấp mô hình
field.model: Mô hình
field.base_url: Địa chỉ máy chủ
field.api_key: Khóa API
field.input_price: Giá đầu vào
field.output_price: Giá đầu ra
field.request_budget: Ngân sách mỗi yêu cầu
field.day_budget: Ngân sách mỗi ngày
field.timeout_seconds: Số giây chờ

source.guessed: Mô hình đoán từ yêu cầu của khách
guess.kind: "Mô hình đoán đây là {kind|guess.mail}, dựa vào \"{written}\"."
guess.rules_differ: "Quy tắc của Brain cho rằng đây là {kind|guess.mail}."
guess.stays_with_manager: Thư vẫn do quản lý xử lý vì có thể chứa giá của nhà cung cấp.
guess.mail.rfq: yêu cầu báo giá
guess.mail.followup: thư tiếp theo một thư trước
guess.mail.supplier: thư của nhà cung cấp
guess.mail.internal: thư của đồng nghiệp
guess.mail.spam: thư rác
guess.style_ref: "Mô hình đoán {value} là mã hàng, dựa vào \"{written}\". Có đúng không?"
guess.quantities: "{style|mail.style}: Mô hình đoán số lượng là {value}, dựa vào \"{written}\". Có đúng không?"
guess.colours: "{style|mail.style}: Mô hình đoán các màu là {value}, dựa vào \"{written}\". Có đúng không?"
guess.season: "Mô hình đoán mùa là {value}, dựa vào \"{written}\". Có đúng không?"
guess.incoterm: "Mô hình đoán điều kiện giao hàng là {value}, dựa vào \"{written}\". Có đúng không?"
guess.named_place: "Mô hình đoán địa điểm của điều kiện giao hàng là {value}, dựa vào \"{written}\". Có đúng không?"
guess.quote_by: "Mô hình đoán hạn báo giá là {value}, dựa vào \"{written}\". Có đúng không?"
guess.ship_by: "Mô hình đoán hạn xuất hàng là {value}, dựa vào \"{written}\". Có đúng không?"
guess.buyer_materials: "Mô hình đoán khách tự cấp nguyên phụ liệu: \"{written}\". Quản lý sẽ thấy câu này khi tính giá thành."
guess.payment_terms: "Mô hình đoán đây là điều kiện thanh toán: \"{written}\". Quản lý sẽ thấy câu này khi lập báo giá."
guess.delivery_place: "Mô hình đoán đây là nơi giao hàng: \"{written}\". Hãy kiểm tra điều kiện giao hàng và địa điểm đã phù hợp chưa."
guess.category: "Mô hình đoán loại hàng là \"{category|category}\", dựa vào \"{written}\". Có đúng không?"
guess.instruction: "Mô hình lưu ý rằng khách đã viết: \"{written}\"."
models.no_judge: Bộ chấm điểm cần khóa API và một mô hình thứ hai khác với mô hình soạn thảo. Quản trị viên đặt cả hai trong Cài đặt.
