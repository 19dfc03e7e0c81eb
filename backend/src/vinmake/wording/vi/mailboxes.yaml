mailbox.works: Brain đọc và gửi thư được từ {address}.
mailbox.no_such_mailbox: Hộp thư đó chưa được kết nối.
mailbox.disconnected: '{address} đã bị ngắt kết nối.'
mailbox.not_the_signers: Người ký thư này không thể gửi từ {address}. Hãy chọn hộp thư khác.
mailbox.needs_password: Hãy nhập mật khẩu của hộp thư.
mailbox.plain_password: Tên đăng nhập và mật khẩu chỉ được gồm chữ không dấu, số và ký hiệu. Hãy tạo mật khẩu ứng dụng tại nhà cung cấp thư.
mailbox.password_refused: '{host} không chấp nhận tên đăng nhập và mật khẩu. Hãy kết nối lại hộp thư này; nhiều nhà cung cấp yêu cầu mật khẩu ứng dụng.'
mailbox.secret_lost: Không mở được mật khẩu đã lưu vì secret.key đã thay đổi. Hãy kết nối lại hộp thư này.
mailbox.unreachable: 'Không kết nối được {host} ở cổng {port}: {cause}'
mailbox.untrusted: 'Không thể tin cậy chứng chỉ của {host}, cổng {port}: {cause}. Mật khẩu chưa được gửi đi.'
mailbox.bad_certificate: Đây không phải chứng chỉ dạng PEM, vốn bắt đầu bằng "-----BEGIN CERTIFICATE-----".
mailbox.server_fault: '{host} trả lời: {answer}'
mailbox.send_refused: 'Máy chủ thư đã từ chối đối với {address}: {answer}'
mailbox.given_up: Việc đọc thư này bị gián đoạn nhiều lần nên thư đã được để riêng.
mailbox.reconnect: Google không còn cho phép Brain truy cập. Hãy kết nối lại hộp thư này.
mailbox.gmail_away: Gmail không phản hồi.
mailbox.gmail_busy: Gmail yêu cầu Brain giảm tốc độ.
mailbox.gmail_barred: Đã hết hạn mức trong ngày của Gmail, hoặc quản trị viên Google đã chặn ứng dụng này.
mailbox.gmail_api_off: Gmail API chưa được bật trong dự án Google Cloud của bạn.
mailbox.gmail_refused: Gmail đã từ chối yêu cầu (mã {status}).
mailbox.no_google_client: Trước tiên hãy nhập client ID và secret của ứng dụng OAuth Google trong Cài đặt.
mailbox.google_client_refused: Google không chấp nhận client ID và secret.
mailbox.consent_stale: Phản hồi của Google đã hết hạn hoặc không dành cho bạn. Hãy kết nối lại hộp thư.
mailbox.scopes_missing: Brain cần quyền đọc và gửi thư. Hãy kết nối lại và chọn cả hai trên trang của Google.
delivery.interrupted: Brain bị dừng khi thư đang được gửi.
delivery.overtaken: Nội dung làm căn cứ duyệt thư này đã thay đổi nên không được gửi thư.
delivery.bounced: 'Thư bị trả lại, không đến được {addresses}: {cause}'
delivery.nothing_to_settle: Thư này không cần quyết định gì.
delivery.not_by_hand: Brain đang gửi thư này, hoặc có thẻ về thư trong Hộp thư, nên không thể tự gửi.
delivery.leaves_at_once: Khi duyệt, thư sẽ được gửi từ {address}.
delivery.advice.unknown: Brain không biết thư này đã đi hay chưa và sẽ không tự gửi lại. Hãy xem thư mục Đã gửi hoặc hỏi khách hàng.
delivery.advice.refused: Thư này chưa được gửi. Chưa ai nhận được.
delivery.advice.bounced: Thư đã gửi nhưng không đến được mọi người nhận. Hãy soạn lại với địa chỉ đúng, hoặc xác nhận khách đã nhận được.
delivery.advice.not_sent: Hãy tải thư này về, gửi bằng chương trình thư của bạn, rồi đánh dấu đã gửi.
card.delivery: Gửi thư
workflow.settle-delivery: Xử lý thư chưa chắc đã đến
action.was_sent: Đánh dấu đã gửi
action.send_again: Gửi ngay
action.by_hand: Tôi tự gửi
action.write_again: Soạn lại
