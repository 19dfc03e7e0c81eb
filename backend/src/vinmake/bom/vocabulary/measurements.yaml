# The points of measure that a consumption is worked out from. Where a row names several, the one listed first wins.
points:
  # A small part's length or width is not the garment's.
  other: >-
    pocket, placket, zip, zipper, hood, collar, cuff, neck width, neck drop, neck opening, armhole, vent, slit, yoke, fly,
    loop, belt, strap, dart, rib, label, logo, print, position, placement, height, depth, drop, lining, bicep, knee,
    rise, waistband length, shoulder length, shoulder slope, tie length,
    waistband height, sleeve opening, sleeve width, sleeve hem, leg opening, drawcord, túi, nẹp, mũ, cửa tay, กระเป๋า, 袖口,
    袖肥, 口袋, poche, tasche, bolsillo, tasca
  sleeve: >-
    sleeve, slv, overarm, dài tay, dai tay, แขนยาว, ความยาวแขน, ยาวแขน, 袖长, manche, ärmellänge, ärmel, manga, manica
  inseam: >-
    inseam, inside leg, inleg, dài giàng, giàng trong, ขาใน, 内长, entrejambe, schrittlänge, innenbeinlänge, entrepierna,
    interno gamba
  outseam: >-
    outseam, outside leg, outleg, side seam length, side length, pant length, trouser length, dài quần, ความยาวกางเกง, 裤长,
    外长, seitenlänge
  rise: front rise, rise front, đáy trước, เป้าหน้า, 前浪, fourche devant, vordere leibhöhe, tiro delantero, cavallo davanti
  length: >-
    hps to hem, hsp to hem, snp to hem, shoulder to hem, neck to hem, waist to hem, dai ao,
    length, lgth, dài áo, dài thân, dài đầm, dài váy, chiều dài, ความยาว, ยาว, 衣长, 裙长, 后中长, longueur, länge, rückenlänge,
    gesamtlänge, rocklänge, largo, lunghezza, comprimento
  chest: >-
    chest, bust, pit to pit, body width, ngực, nguc, รอบอก, อก, 胸围, 胸宽, poitrine, brust, brustweite, oberweite, brustumfang,
    pecho, torace, petto, peito, busto
  thigh: thigh, đùi, ต้นขา, 脾围, 大腿围, cuisse, oberschenkel, oberschenkelweite, muslo, coscia, coxa
  hip: hip, seat, mông, สะโพก, 臀围, bassin, hanche, hüfte, hüftweite, cadera, bacino, fianchi, quadril
  hem: hem, sweep, bottom, lai, gấu, ชายเสื้อ, 下摆, 摆围, bas, saum, saumweite, bajo, fondo, barra
  shoulder: shoulder, vai, ไหล่, 肩宽, épaule, schulter, schulterbreite, hombro, spalle, ombro

# What follows one of these says where the tape starts, as in "chest, 2 cm below armhole".
from_where: >-
  from, frm, below, bel, blw, above, under, at, to, with, without, w, inc, incl, including, exc, excl, excluding,
  từ, dưới, depuis, sous, ab, unter, desde, da

half: half, nửa, ครึ่ง, 半, demi, halbe, medio, metà, meia
# Charts say these of a full girth too, so its size still decides.
flat: flat, across, width, pit to pit, ngang, rộng, 宽, ancho
full: circumference, circ, round, girth, total, full, vòng, รอบ, tour, umfang, contorno, circonferenza
from_the_neck: cb, cbn, centre back, center back, nape

ratio: ratio, size ratio, assortment, tỷ lệ, tỉ lệ, สัดส่วน, อัตราส่วน, 配比, 比例, assortiment, sortierung, curva

units:
  in: inch, inches, นิ้ว, 英寸, pouce, zoll, pulgada
  cm: cm, cms, centimetre, centimeter, ซม, 厘米
