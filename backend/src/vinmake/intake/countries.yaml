# What shows that a factory or a buyer is in a country. Places match whatever their case, marks and spaces.
- language: vi
  currency: VND
  domain: vn
  places: [Viet Nam, Vietnamese, Ha Noi, Ho Chi Minh, HCM, HCMC, TPHCM, Sai Gon, Da Nang, Hai Phong, Can Tho, Binh Duong,
    Dong Nai, Bien Hoa, Long An, Tay Ninh, Vung Tau, Bac Ninh, Bac Giang, Hung Yen, Hai Duong, Nam Dinh, Thai Binh,
    Thanh Hoa, Nghe An, Quang Nam, Quang Ngai, Nha Trang, Thu Duc, เวียดนาม, ฮานอย, โฮจิมินห์]
- language: th
  currency: THB
  domain: th
  places: [Thailand, Thai Lan, Bangkok, Laem Chabang, Chiang Mai, Chon Buri, Nonthaburi, Pathum Thani, Samut Prakan,
    Samut Sakhon, Nakhon Pathom, Phuket, Rayong, ประเทศไทย, กรุงเทพ, แหลมฉบัง, เชียงใหม่, ชลบุรี, นนทบุรี, ปทุมธานี,
    สมุทรปราการ, สมุทรสาคร, นครปฐม, ภูเก็ต, ระยอง]
