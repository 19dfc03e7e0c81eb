card.hard_cases: Ca kiểm thử khó
workflow.propose-cases: Nhờ mô hình đề xuất ca kiểm thử khó
workflow.judge-draft: Nhờ mô hình thứ hai chấm bản nháp
action.hard_cases.approve: Giữ các ca đã chọn
action.hard_cases.discard: Bỏ tất cả
learning.no_such_case: Không có ca kiểm thử này.
learning.routes_to: 'Nghĩa là: {name|workflow}'
learning.is_refused: Không phải việc Brain làm
learning.mail_is: 'Loại thư: {kind|brief.kind}'
learning.has: Có {what}
learning.lacks: Không có {what}
learning.invented: 'Do mô hình nghĩ ra: {why}'
learning.accept_one: Hãy chọn từng ca có nhãn đúng.
learning.none_proposed: Mô hình không đề xuất được ca nào dùng được.
learning.needs_model: Việc này cần một mô hình ngôn ngữ và khóa API. Quản trị viên có thể thiết lập trong Cài đặt.
evals.no_cases: '{folder} không có ca kiểm thử nào.'
evals.unusable: 'Không đọc được {file} như các ca kiểm thử: {cause}'
evals.below_floor: 'Dưới mức sàn: {measures}'
