# Words that make a listed price differ from what the factory will pay. The longest term wins.
discount: >-
  discount, discounts, disc, rebate, % off, chiết khấu, giảm giá, ck, ส่วนลด, 折扣, 优惠, 優惠, 値引, 割引, 掛率, 할인, desconto,
  descontos, descuento, descuentos, dto, dcto, sconto, sconti, iskonto, indirim, rabatt, mengenrabatt, skonto, remise, remises,
  discounted, promo, promotion, special offer, khuyến mãi, โปรโมชั่น, 特价, 特價, 特価,
  escompte, diskon, potongan, rabat, upust, korting, छूट, ছাড়
tax: >-
  vat, tax, taxes, gst, thuế, gtgt, ภาษี, แวต, 税, 稅, iva, kdv, mwst, ust, mehrwertsteuer, tva, ppn, pajak, btw, 부가세, 부가가치세
included: >-
  incl, inc, include, includes, included, including, inclusive, with, after, gồm, đã có, có vat, có thuế, sau, รวม, 含, 込, 포함,
  incluído, incluida, inclusa, incluso, incluye, incluyen, incluem, inclui, compresa, con, com, c/, dahil, dahildir, inkl, inklusive,
  comprise, incluse, termasuk, inclusief, zawierają, z vat
tax_included: ttc, brutto, bruttopreis, bruttopreise, 内税
excluded: >-
  excl, ex, exclude, excludes, excluded, excluding, exclusive, not, no, without, before, plus, extra, +, chưa, không, trước, ไม่,
  不含, 未含, 未税, 未稅, 抜, 別, 별도, 미포함, 불포함, não, sem, sin, más, non, esclusa, hariç, değildir, zzgl, ohne, exkl, hors, belum,
  tidak, nie, bez, exclusief
