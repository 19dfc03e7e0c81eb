# Words that tell one style or client from no other. Vietnamese is compared without its accents.
company_forms: >-
  the ltd limited llc inc corp co company gmbh ab as aps bv sa sas srl spa pty plc group and
  cong ty tnhh cp phan jsc บริษัท จำกัด มหาชน
fillers: >-
  a an the for of from to in on with and our their its is it this that one style styles ref no rfq quote client
  buyer customer new please pls thanks yes ok mean i
  cho cua ma hang mau khach cai nay do la nhe nha di voi moi
  ของ รหัส สไตล์ แบบ ลูกค้า ตัว อัน นี้ นั้น ครับ ค่ะ คะ นะ
# These point at what the conversation was last about.
pointing: it its this that same nay do ay no นี้ นั้น มัน เดิม
