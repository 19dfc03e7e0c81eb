# Work and fees that are priced apart from materials: each kind, then each process by name, with its terms.
# A name that equals its kind is the general word, and gives way to a particular one.
processes:
  wash:
    Wash: >-
      wash, washed, washing, garment wash, garment washed, giặt, wash mềm, ฟอก, délavage, délavé, lavado, lavaggio
    Enzyme wash: enzyme wash, enzyme washed, enzyme, bio wash, biowash, giặt enzyme, ฟอกเอนไซม์
    Stone wash: stone wash, stone washed, stonewash, stonewashed, giặt đá, ฟอกหิน
    Acid wash: acid wash, acid washed, giặt axit
    Silicone wash: silicone wash, silicon wash, softener wash, giặt mềm, ฟอกนุ่ม
    Bleach wash: bleach wash, bleach washed
    Garment dye: garment dye, garment dyed, garment dyeing, tie dye, tie dyed, nhuộm thành phẩm, ย้อมทั้งตัว
  print:
    Print: >-
      print, printing, printed logo, logo printed, printed graphic, printed artwork, hình in, in logo, in hình, in ngực,
      in lưng, có in, in ấn, พิมพ์ลาย, พิมพ์โลโก้, งานพิมพ์, estampado, stampa, druck
    Screen print: >-
      screen print, screen printed, screen printing, screenprint, screenprinted, silkscreen, silk screen, plastisol, in lụa,
      in lưới, สกรีน, sérigraphie, serigrafía, serigrafia, siebdruck
    Digital print: digital print, digitally printed, dtg, dtf, in kỹ thuật số
    Sublimation print: sublimation, sublimated, in chuyển nhiệt, ซับลิเมชั่น
    Puff print: puff print, in nổi
    Heat transfer: heat transfer, transfer print, ép nhiệt, รีดร้อน
  embroidery:
    Embroidery: embroidery, embroideries, embroidered, thêu, ปัก, broderie, brodé, bordado, ricamo, stickerei
    Appliqué: applique, appliqué
  test:
    Lab test: >-
      lab test, lab testing, laboratory test, testing, test report, test protocol, fabric test, garment test, wash test,
      third party test, shrinkage test, fastness test, test fee, test cost, sgs test, intertek test, kiểm nghiệm, thử nghiệm,
      phí test, test vải, ทดสอบ
  commission:
    Commission: commission, agent fee, agency fee, hoa hồng, คอมมิชชั่น, คอมมิชชัน, ค่านายหน้า, comisión, provvigione

# Phrases that hold one of the terms above and name no process.
not_processes: >-
  machine wash, machine washed, hand wash, wash care, wash cold, wash warm, cold wash, cool wash, warm wash, gentle wash,
  delicate wash, wash inside out, wash separately, wash with, wash at, wash dark, wash before, wash instruction,
  washing instruction, wash symbol, after wash, after washing, before wash, before washing, to washing, to wash, wash fastness,
  home wash, iron print, iron on print, iron the print, iron over print, iron embroidery, print out, print date, please print,
  before printing, print this, printing this, fine print, small print, the print runs, print ground, print fabric, print repeat,
  all over print, allover print, european commission, giặt máy, giặt tay, hướng dẫn giặt, sau giặt, sau khi giặt, giặt ở,
  giặt riêng, giặt khô, ปักกิ่ง, màu hoa hồng

# A clause with one of these is a care instruction.
care: tumble, dry clean, line dry, dry flat, do not, iron, không tẩy, không ủi, không sấy, ห้าม

# A process next to one of these is how a bought item is made, as in "heat transfer label".
bought_items: label, tag, hangtag, patch, badge, sticker, polybag, carton, thread, nhãn, mác, chỉ, ป้าย, ด้าย

negations: "no, not, non, without, never, nor, không, khỏi, ไม่, ไม่มี, ไม่ต้อง, sans, ohne, kein, keine, sin, senza, sem"
declined: "none, no, n a, nil, not required, not needed, not applicable, not necessary, không, ไม่มี"
clause_breaks: but, however, only, just, with, plus, nhưng, แต่
