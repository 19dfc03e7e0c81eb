# Unit spellings. `conversions` turns those that a BOM line cannot hold into those that it can.
units:
  m: m, mt, mtr, mts, mtrs, ms, meter, metre, lm, lfm, ml, mét, met, เมตร, ม, mètre, metro, metri, 米, 公尺
  yd: yd, yds, y, yard, yrd, หลา, yarda, 码, 碼
  cm: cm, cms, centimeter, centimetre, ซม, เซนติเมตร, 厘米, 公分
  in: in, ins, inch, นิ้ว
  kg: kg, kgs, kilo, kilogram, ký, กก, กิโลกรัม, กิโล, 公斤, 千克
  g: g, gr, gm, gms, gram, gramme, gam, กรัม, 克
  # OCR often takes the c for an e.
  pc: >-
    pc, pcs, pe, pes, p, nr, n, pk, eaches, pce, piece, ea, each, unit, un, u, no, nos, x, sheet, cái, cai, chiếc, con, hạt, tờ, thùng, ชิ้น, อัน, เม็ด, ใบ, เส้น,
    ดวง, แผ่น, กล่อง, pièce, stk, st, stück, ud, uds, und, unidad, unidades, pza, pieza, pz, pezzi, pezzo, pç, peça, stuk, 个, 個, 粒, 颗, 条, 根, 只, 枚, 片, 张, 件, 箱
  pair: pair, pr, prs, đôi, cặp, คู่, paire, paar, par, pares, paio, paia, 对, 副, 付, 双
  set: set, bộ, ชุด, jeu, satz, juego, jogo, 套
  mm: mm
  ft: ft, foot, feet
  lb: lb, lbs, pound
  oz: oz, ounce
  dozen: dozen, doz, dz, dzn, tá, โหล, douzaine, dutzend, docena, dozzina, dúzia, 打
  gross: gross, grs, กุรุส
conversions:
  mm: ["0.1", cm]
  ft: ["12", in]
  lb: ["0.45359237", kg]
  oz: ["28.349523125", g]
  dozen: ["12", pc]
  gross: ["144", pc]

# More than this in one garment is an order's total, or a misread. Thread has its own.
most:
  default: {m: 40, yd: 44, cm: 4000, in: 1600, kg: 5, g: 5000, pc: 200, pair: 20, set: 100}
  thread: {m: 5000, yd: 5500, cm: 500000, in: 200000, kg: 1, g: 1000, pc: 5, pair: 5, set: 5}

not_given: >-
  tbc, tbd, tba, n a, na, a r, ar, as required, as req, as needed, as per requirement, as per marker, per marker,
  factory to advise, to be confirmed, theo thực tế, theo sơ đồ, ตามจริง, ตามการใช้งาน, selon besoin, nach bedarf, n b,
  según necesidad, q b, 待定, 按实际, 适量, 按需
per: per, par, pro, je, por, cho, mỗi, ต่อ, 每
garments: garment, gmt, body, style, sp, sản phẩm, áo, ตัว, teil, prenda, capo, 件
approximately: approx, approximately, about, ca, circa, khoảng, ประมาณ, env, aprox

# In a sentence, a figure next to one of these is a size, and next to one of those an amount.
dimension: wide, width, long, length, high, deep, from, below, above, diameter, khổ, rộng, dài, กว้าง, ยาว
allowance: allow, per, total, in total, use, need, consumption
numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}

per_dozen: per dozen, per doz, per dz, for a dozen, for one dozen, cho tá, mỗi tá, ต่อโหล, par douzaine, pro dutzend, por docena, 每打
