insight.no_such_run: Không có lượt chạy này, hoặc nó không dành cho vai trò của bạn.
call.reserved: Đang chạy
call.answered: Đã trả lời
call.cached: Câu trả lời đã lưu
call.failed: Bị lỗi
call.not_sent: Chưa gửi
