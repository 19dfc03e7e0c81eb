# What an HS code is proposed from. A proposal counts only once a person confirms it.
# Words are matched whole, in any case.
genders:
  women: [women, womens, woman, ladies, lady, girls, female, blouse, nữ, หญิง, สตรี]
  men: [men, mens, man, gents, boys, male, nam, ชาย, บุรุษ]
constructions:
  knit: [knit, knitted, jersey, interlock, pique, piqué, fleece, terry, ponte, rib, dệt kim, thun, ผ้ายืด]
  woven: [woven, twill, poplin, denim, oxford, canvas, corduroy, satin, taffeta, chiffon, dệt thoi, ผ้าทอ]
fibres:
  cotton: [cotton, coton, ฝ้าย, คอตตอน]
  wool: [wool, merino, cashmere, len, ขนสัตว์]
  synthetic: [polyester, poly, pes, nylon, polyamide, acrylic, elastane, spandex, lycra, โพลีเอสเตอร์, ไนลอน]
  artificial: [viscose, rayon, modal, lyocell, tencel, cupro, acetate, เรยอน]
  silk: [silk, lụa, ไหม]
  other: [linen, flax, hemp, ramie, lanh, ลินิน]

# Category > knit or woven > gender (or `any`) > main fibre. A fibre that is not listed takes `other`.
# The first construction is assumed where the cloth does not say.
codes:
  blazer:
    woven:
      men: {wool: "620331", cotton: "620332", synthetic: "620333", other: "620339"}
      women: {wool: "620431", cotton: "620432", synthetic: "620433", other: "620439"}
    knit:
      men: {wool: "610331", cotton: "610332", synthetic: "610333", other: "610339"}
      women: {wool: "610431", cotton: "610432", synthetic: "610433", other: "610439"}
  jacket:
    woven:
      men: {wool: "620120", cotton: "620130", synthetic: "620140", artificial: "620140", other: "620190"}
      women: {wool: "620220", cotton: "620230", synthetic: "620240", artificial: "620240", other: "620290"}
    knit:
      men: {cotton: "610120", synthetic: "610130", artificial: "610130", other: "610190"}
      women: {wool: "610210", cotton: "610220", synthetic: "610230", artificial: "610230", other: "610290"}
  pants:
    woven:
      men: {wool: "620341", cotton: "620342", synthetic: "620343", other: "620349"}
      women: {wool: "620461", cotton: "620462", synthetic: "620463", other: "620469"}
    knit:
      men: {wool: "610341", cotton: "610342", synthetic: "610343", other: "610349"}
      women: {wool: "610461", cotton: "610462", synthetic: "610463", other: "610469"}
  dress:
    woven:
      any: {wool: "620441", cotton: "620442", synthetic: "620443", artificial: "620444", other: "620449"}
    knit:
      any: {wool: "610441", cotton: "610442", synthetic: "610443", artificial: "610444", other: "610449"}
  skirt:
    woven:
      any: {wool: "620451", cotton: "620452", synthetic: "620453", other: "620459"}
    knit:
      any: {wool: "610451", cotton: "610452", synthetic: "610453", other: "610459"}
  shirt:
    woven:
      men: {cotton: "620520", synthetic: "620530", artificial: "620530", other: "620590"}
      women: {silk: "620610", wool: "620620", cotton: "620630", synthetic: "620640", artificial: "620640", other: "620690"}
    knit:
      men: {cotton: "610510", synthetic: "610520", artificial: "610520", other: "610590"}
      women: {cotton: "610610", synthetic: "610620", artificial: "610620", other: "610690"}
  t-shirt:
    knit:
      any: {cotton: "610910", other: "610990"}
  hoodie:
    knit:
      any: {wool: "611011", cotton: "611020", synthetic: "611030", artificial: "611030", other: "611090"}
