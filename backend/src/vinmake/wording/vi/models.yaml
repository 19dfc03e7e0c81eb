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
