pool.too_slow: "Brain đã dừng xử lý {name} sau {seconds} giây. Hãy thử lại; nếu vẫn bị dừng, hãy dùng bản nhỏ hơn hoặc lưu lại tệp thành bản mới."
pool.crashed: "Brain không xử lý xong được {name}. Tệp có thể bị hỏng hoặc quá phức tạp; hãy lưu lại thành bản mới rồi dùng bản đó."
pool.out_of_memory: "{name} cần nhiều hơn mức {gigabytes} GB bộ nhớ dành cho một tệp. Hãy tách tệp ra, hoặc dùng bản có hình ảnh nhỏ hơn."
pool.tools_missing: "Không cài được một chương trình mà Brain cần để xử lý tài liệu. Hãy gửi thông báo này cho quản trị viên: {reason}"
