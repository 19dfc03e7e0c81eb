# A name that holds one of these is a desk or a company, and is not greeted as a person.
roles: [team, manager, purchase, merchandiser, sourcing, purchasing, procurement, buying, buyer, buyers, merchandising, production, sales, office,
  department, dept, info, admin, orders, enquiries, inquiries, support, service, accounts, contact, noreply,
  no-reply, ltd, limited, inc, llc, gmbh, plc, pty, corp, company, group, apparel, clothing, fashion, garments,
  studio, brand, shop, store, retail, trading, "&",
  phòng kinh doanh, phòng mua hàng, phòng thu mua, bộ phận, công ty, cty, tnhh, thời trang, kinh doanh, mua hàng,
  ฝ่าย, แผนก, บริษัท, จำกัด, ทีมงาน, ร้าน, จัดซื้อ]
titles: [mr, mrs, ms, miss, mx, dr, prof]
vietnamese_titles: [anh, chị, ông, bà]
thai_titles: [คุณ, นางสาว, นาง, นาย, น.ส., ดร., khun, k.]
suffixes: [jr, sr, ii, iii, phd, mba]
# Written without their marks. A name that starts with one of these ends with the name to call the person by.
vietnamese_family_names: [nguyen, tran, le, pham, hoang, huynh, phan, vu, vo, dang, bui, do, ho, ngo, duong, ly,
  dinh, doan, truong, trinh, luong, luu, dao, lam, cao, ta, ha, to, mai, thai, chau, vuong, phung, quach]
# These are also given names, or family names elsewhere, so alone they do not show the order.
also_given_names: [mai, ha, lam, thai, chau, duong, ly, hoang, vu, dao, le, ho, do, to, cao, ta]
