negotiation.number_taken: Số báo giá {number} đã thuộc về {client}.
