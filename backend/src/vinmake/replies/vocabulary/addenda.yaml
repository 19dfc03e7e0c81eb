# What may go with a quotation. Each topic needs a list here, and a phrase `addendum.<topic>` in the wording.
topics: [size_chart, swatches, certificate, test_report, profile]
size_chart: [size chart, size charts, size guide, size spec, measurement chart, grading chart,
  bảng size, bảng thông số, bảng kích cỡ, ตารางไซซ์, ตารางไซส์, ตารางขนาด]
swatches: [swatch, swatches, colour card, color card, shade card, fabric options, fabric photos, lab dip, lab dips,
  bảng màu, mẫu vải, hình vải, ตัวอย่างผ้า, ชาร์ตสี, ตารางสี]
certificate: [certificate, certificates, certification, audit report, chứng nhận, chứng chỉ, ใบรับรอง]
test_report: [test report, test reports, lab report, báo cáo thử nghiệm, kết quả test, ผลทดสอบ, รายงานการทดสอบ]
profile: [company profile, factory profile, catalogue, catalog, brochure, hồ sơ năng lực, โปรไฟล์บริษัท, แคตตาล็อก]
requests: [send, share, include, attach, provide, need, would like, could we have, can we have, can we get,
  gửi, cung cấp, cho xin, cần, ขอ, รบกวนส่ง, ช่วยส่ง, แนบ]
promises: [will send, "'ll send", will include, will attach, will share, to follow, with the quotation, with our quotation,
  sẽ gửi, gửi sau, gửi kèm báo giá, จะส่ง, จะแนบ]
# The writer is giving it, and not asking for it.
handing_over: [attached is, attached are, is attached, are attached, find attached, see attached, i attach, we attach,
  our size chart, our colour card, our color card, đính kèm, gửi kèm theo, แนบมา]
