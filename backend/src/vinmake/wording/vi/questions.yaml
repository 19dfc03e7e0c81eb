workflow.ask-documents: Hỏi từ thư và tài liệu đã lưu
asking.nothing_found: Không có thư hay tài liệu nào nói về việc này.
asking.not_in_sources: Thư và tài liệu đã lưu không trả lời câu này, và Brain sẽ không đoán.
asking.from_page: Theo {title}, trang {page}
asking.from_sheet: Theo {title}, trang tính {sheet}
asking.from_file: Theo {title}
asking.from_mail: Theo thư “{title}”
asking.quoted: Đây là đoạn phù hợp nhất, trích nguyên văn. Hãy kiểm tra xem nó có đúng điều bạn hỏi.
asking.by_model: Do {model} viết từ các nguồn này.
asking.is_a_mail: '{name} là một email. Hãy thêm bằng “Yêu cầu mới”, khi đó cũng tìm được nó.'
asking.record_rests_on_it: Một hồ sơ đã duyệt của RFQ {rfq} dựa trên tệp này nên không thể xóa.
asking.not_your_document: Chỉ quản lý hoặc người đã tải tệp này lên mới làm được việc đó.
asking.kept_for_managers: "{name} đã được lưu riêng cho quản lý. Hãy nhờ quản lý chia sẻ hoặc xóa."
asking.card_rests_on_it: "Có thẻ đang chờ hoặc giá trong bảng giá dựa trên tệp này nên không thể xóa."
