# In a mail about a known style, a sentence that holds one of these may ask for something different.
change: >-
  but, except, instead, rather than, this time, change, changed, changing, different, replace, replaced, swap,
  switch, substitute, update, updated, revise, revised, modify, modified, amend, upgrade, new, add, added,
  adding, extra, remove, removed, removing, drop, omit, skip, leave out, leave off, without, no, not, don't,
  heavier, lighter, thicker, thinner, longer, shorter, wider, narrower, bigger, smaller, cheaper,
  gsm, oz, fabric, cotton, polyester, nylon, linen, wool, fleece, jersey, twill, denim, organic, recycled,
  lining, lined, unlined, zip, zipper, button, pocket, sleeve, hood, collar, label,
  nhưng, ngoại trừ, thay, đổi, lần này, đợt này, khác, sửa, điều chỉnh, thêm, bỏ, bớt, không cần, không có,
  không thêu, không in, không giặt, không dùng, dày hơn, mỏng hơn, dài hơn, ngắn hơn, vải, định lượng, chất liệu,
  แต่, ยกเว้น, เปลี่ยน, แทน, ครั้งนี้, รอบนี้, คราวนี้, แก้, ปรับ, เพิ่ม, ตัดออก, เอาออก, ไม่เอา, ไม่ต้อง, ไม่มี, ไม่ปัก,
  ไม่สกรีน, หนาขึ้น, บางลง, ยาวขึ้น, สั้นลง, ผ้า, แกรม
# These hold such a word and ask for nothing different. The longest term at a place wins.
no change: >-
  no change, without change, without any change, not change, not changed, nothing changed, nothing has changed,
  same fabric, style no, order no, po no, ref no, art no, no later than, not hesitate, don't hesitate,
  new order, new price, new quote, new quotation, new season, new year, updated price, updated quote,
  không đổi, không thay đổi, không có thay đổi, không có gì thay đổi, đặt thêm, vải cũ,
  ไม่เปลี่ยน, ไม่มีการเปลี่ยน, ไม่มีอะไรเปลี่ยน, สั่งเพิ่ม, ตั้งแต่, แต่ละ, ตัวแทน, ผ้าเดิม, เสื้อผ้า
