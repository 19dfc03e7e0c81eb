# What each material is called. In a name with several of these words, the last one says what the thing is in English,
# Chinese and German ("button thread"), and the first in the other languages ("chỉ đính nút").
# `cloth` is any fabric whose use the name does not tell. `artwork` is work that is priced as a process.
head_last:
  main_fabric: >-
    main fabric, main cloth, main material, body material, shell, shell fabric, self fabric, body fabric, body cloth, outer fabric,
    outer cloth, outer shell, outershell, face fabric, base fabric, primary fabric, fashion fabric, oberstoff, hauptstoff
  contrast_fabric: contrast fabric, contrast cloth, combo fabric, secondary fabric, trim fabric, accent fabric, kontraststoff
  lining: lining, liner, slip, futter, futterstoff, ärmelfutter, voering
  pocketing: pocketing, pocket bag, pocket sheeting, pocketbag, pocket lining, pocket fabric, pocket mesh, silesia, taschenfutter, taschenbeutel
  rib: rib, ribbing, ribbed, flat knit, flatknit, bündchen, rippe, rippstrick
  interlining: >-
    interlining, inter lining, interfacing, fusing, fusible, chest canvas, hair canvas, chest piece, buckram, vilene,
    einlage, vlieseline, fixiereinlage
  padding: >-
    padding, wadding, insulation, filling, fill, polyfill, batting, duck down, goose down, pad, sleeve head, bra cup,
    wattierung, schulterpolster, füllung
  thread: thread, spun poly, textured poly, corespun, garn, nähgarn, faden, nähfaden, garen
  zip: zip, zipper, zip fastener, vislon, reißverschluss, reissverschluss, rv, rits
  button: button, knopf, knöpfe, knoop, knopen
  hardware: >-
    snap, snap button, popper, stud, rivet, eyelet, grommet, buckle, hook, hook eye, hook bar, d ring, o ring, ring, slider,
    adjuster, toggle, stopper, cord lock, cordlock, cord end, cord stop, aglet, cord tip, puller, burr, carabiner, magnet, zip pull, zipper pull,
    clasp, druckknopf, druckknöpfe, niete, nieten, öse, ösen, schnalle, haken, kordelstopper
  elastic: elastic, elastic tape, elastic band, gummiband, gummizug, elastiek
  tape: >-
    tape, binding, webbing, ribbon, piping, lace, edging, hook loop, velcro, hanger loop, hanging loop, grosgrain,
    waist curtain, mobilon, bias, stay tape, nahtband, kantenband, schrägband, klettband, paspel
  cord: cord, drawcord, drawstring, draw string, bungee, shockcord, elastic cord, kordel, kordelzug, koord
  label: >-
    label, neck tag, care tag, size tag, brand tab, size tab, size pip, wash care, care instruction, etikett, etiketten, hauptetikett, markenetikett,
    webetikett, pflegeetikett, größenetikett, etiket
  hangtag: hangtag, hang tag, tag, swing ticket, ticket, joker, price ticket, pocket flasher, flasher, anhänger, hängeetikett
  sticker: sticker, barcode, barcode label, upc label, carton label, aufkleber
  polybag: polybag, poly bag, single poly, master poly, garment cover, zip lock bag, zip bag, ziplock, pouch, bag, mailer, polybeutel, beutel
  hanger: hanger, bügel, kleiderbügel
  carton: carton, box, karton, umkarton
  packaging: >-
    tissue, silica gel, swiftach, swift tack, barb, kimble, sizer, size strip, divider, cardboard insert, desiccant, clip, pin, back board, backboard, collar support, butterfly, insert, belly band,
    button bag, tag string, hangtag string, tag pin, carton tape, packing tape, sealing carton tape, seidenpapier
  trim: >-
    patch, badge, transfer, applique, appliqué, collar stay, collar bone, boning, sequin, bead, rhinestone, fastener,
    emblem, tassel, embroidery backing, aufnäher
  artwork: print, printing, screenprint, embroidery, wash, washing, garment dye, artwork, druck, stickerei
  cloth: >-
    fabric, cloth, twill, poplin, oxford, canvas, denim, jersey, fleece, terry, interlock, pique, piqué, ponte, crepe, satin,
    sateen, chiffon, georgette, voile, challis, flannel, corduroy, velvet, velour, taffeta, taslan, ripstop, mesh, tricot,
    gabardine, chambray, seersucker, jacquard, dobby, tweed, melton, suiting, shirting, softshell, scuba, tulle, organza,
    lawn, felt, hopsack, sherpa, pongee, waffle, drill, loopback, loopknit, moleskin, gingham, sheeting, bedford cord, needlecord, needle cord, pin cord, cambric, batiste, muslin, gauze, broadcloth, cheesecloth, bengaline, boucle wool, charmeuse, habotai, crepe de chine, microfibre, microfiber, neoprene, cordura, faux fur, leather, suede, powermesh, birdseye, milano, plaid, madras, serge, moss crepe, thread fleece, fleece thread, stoff, gewebe
head_first:
  main_fabric: >-
    vải chính, vải thân, ผ้าหลัก, ผ้าตัว, ผ้านอก, tissu principal, tissu extérieur, tela principal, tejido principal,
    tela exterior, tejido exterior, tessuto principale, tessuto esterno, tecido principal, tecido exterior, 面料, 主布, 主料, 大身布, 主面料
  contrast_fabric: vải phối, ผ้าตัดต่อ, ผ้าแต่ง, tissu contrastant, tela contraste, tessuto contrasto, 配布, 撞色布, 配色布, 配料
  lining: lót, ซับใน, ผ้าซับ, doublure, forro, fodera, 里料, 里布, 裡布, 内里
  pocketing: lót túi, ผ้ากระเป๋า, ซับกระเป๋า, fond de poche, forro de bolsillo, fodera tasca, forro de bolso, 袋布, 口袋布
  rib: bo, ผ้าริบ, ริบ, บุ้ง, bord côte, canalé, costina, ribana, 罗纹, 螺纹, 羅紋
  interlining: >-
    keo, mex, mếch, dựng, ผ้ากาว, เคมี, thermocollant, entoilage, entretela, termoadesivo, adesivo, adesivo tessuto, 衬, 粘衬, 衬布, 粘合衬, 朴, 襯
  padding: >-
    gòn, bông chần, đệm vai, ken vai, ฟองน้ำ, ใยสังเคราะห์, เสริมไหล่, ouate, épaulette, guata, relleno, hombrera,
    imbottitura, spalline, ombreira, 垫肩, 肩垫, 填充棉, 喷胶棉, 羽绒
  thread: chỉ, ด้าย, fil, fil à coudre, hilo, filo, filato, cucirino, linha, 线, 缝纫线, 線
  zip: >-
    dây kéo, khóa kéo, khoá kéo, khóa, khoá, ซิป, fermeture, glissière, cremallera, cierre, cerniera, zíper, fecho, 拉链, 拉鏈, 拉鍊
  button: nút, cúc, กระดุม, bouton, botón, botones, bottone, bottoni, botão, botões, 纽扣, 钮扣, 扣子, 鈕扣, 树脂扣
  hardware: >-
    nút bấm, cúc bấm, đinh tán, mắt cáo, khoen, ô dê, móc cài, móc gài, nút chặn, ตะขอ, ตาไก่, หมุด, กระดุมแป๊ก, หัวเข็มขัด,
    bouton pression, œillet, oeillet, agrafe, boucle, remache, ojal metálico, hebilla, corchete, broche, rivetto, rivetti,
    occhiello, occhielli, fibbia, gancio, rebite, ilhós, colchete, 四合扣, 按扣, 风纪扣, 钩扣, 裤钩, 裙钩, 鸡眼, 气眼, 撞钉, 铆钉, 日字扣, 调节扣, 拉头
  elastic: dây thun, thun dệt, thun lưng, chun, ยางยืด, élastique, elástico, elastico, 松紧, 橡筋, 橡根
  tape: >-
    dây, dây viền, ruy băng, ren, băng dính gai, เทป, ริบบิ้น, ลูกไม้, กุ๊น, ruban, biais, galon, dentelle, cinta, ribete,
    encaje, nastro, fettuccia, pizzo, fita, 织带, 牵条, 嵌条, 花边, 蕾丝, 丝带, 人字带, 包边条, 魔术贴, 挂耳
  cord: dây luồn, dây rút, เชือก, cordon, cordón, coulisse, cordino, cordão, 绳, 抽绳
  label: nhãn, mác, ป้าย, ตรา, étiquette, griffe, vignette, etiqueta, etichetta, etichette, 唛, 主标, 洗水标, 洗标, 尺码标, 商标, 织标, 嘜
  hangtag: >-
    thẻ bài, thẻ treo, nhãn treo, thẻ giá, ป้ายแขวน, ป้ายห้อย, ป้ายราคา, แท็ก, étiquette volante, étiquette carton,
    etiqueta colgante, cartellino, etiqueta de cartão, 吊牌, 挂牌, 吊卡
  sticker: tem, nhãn dán, mã vạch, สติ๊กเกอร์, สติกเกอร์, autocollant, pegatina, adhesivo, bollino, autocolante, 贴纸, 不干胶, 条码
  polybag: >-
    túi pe, túi pp, túi opp, túi nylon, túi ni lông, túi poly, túi đóng gói, bao nylon, bao pe, ถุง, sachet, bolsa, busta,
    sacchetto, saco, 胶袋, 包装袋, 塑料袋, 膠袋, pe袋
  hanger: móc treo, móc áo, ไม้แขวน, cintre, percha, gruccia, appendino, cabide, 衣架
  carton: thùng, กล่อง, ลัง, caja, scatola, cartone, caixa, 纸箱, 外箱, 紙箱
  packaging: giấy chống ẩm, hút ẩm, giấy lót, băng keo, dây treo, กันชื้น, กระดาษรอง, papier de soie, papel de seda, velina, 拷贝纸, 干燥剂, 吊粒, 纸板, 备扣袋
  trim: miếng dán, อาร์ม, écusson, parche, toppa
  artwork: >-
    hình in, in lụa, thêu, giặt, สกรีน, ปัก, ฟอก, broderie, sérigraphie, bordado, estampado, serigrafía, ricamo, stampa, 印花, 绣花, 刺绣
  cloth: vải, thun cotton, thun cá sấu, kaki, kate, nỉ, ผ้า, tissu, tela, tejido, tessuto, tecido, malha, 布, 雪纺, 府绸

compound_endings:
  lining: [futter]
  interlining: [einlage]
  thread: [garn, faden]
  zip: [verschluss]
  button: [knopf, knöpfe]
  tape: [hängeband, webband, ripsband, formband]
  hanger: [bügel]
  label: [etikett, etiketten]
  cloth: [stoff, gewebe]

# Knitted cloth is bought by weight.
knits: >-
  knit, knitted, jersey, fleece, terry, interlock, pique, piqué, loopback, thun, nỉ, dệt kim, ผ้ายืด, 针织, 汗布, 卫衣布, maille,
  molleton, strick, punto, maglia, malha

# These say that a cloth is meant, and nothing about it.
any_cloth: fabric, cloth, shell, vải, ผ้า

# A name ends where it starts to say what the item is for, or comes with.
name_ends_at: for, with, w, at, on, incl, including, kèm, cho, สำหรับ, พร้อม, pour, avec, für, mit, para, con

# What a cloth is used for, told by its name or placement.
uses:
  main_fabric: >-
    main, self, body, shell, outer, face, throughout, all over, allover, whole garment, thân, chính, ตัวเสื้อ, corps,
    extérieur, cuerpo, exterior, corpo, esterno, 大身
  contrast_fabric: contrast, combo, accent, reinforcement, phối, contraste, contrasto, kontrast

small_parts: sleeve, hood, pocket, yoke, bodice, half, collar, knee, tay, mũ, nón, túi, แขน, 袖, 帽, manche, ärmel, manga

fibres: >-
  cotton, co, ctn, polyester, poly, pes, pl, nylon, polyamide, pa, wool, wo, linen, flax, silk, viscose, rayon, modal, lyocell,
  tencel, elastane, spandex, lycra, ea, el, acrylic, acetate, cupro, cashmere, hemp, bamboo, merino, polyurethane, pu, len,
  lụa, lanh, ฝ้าย, คอตตอน, โพลีเอสเตอร์, สแปนเด็กซ์, ลินิน, ไนลอน, เรยอน, coton, laine, lin, soie, élasthanne, baumwolle, wolle,
  elasthan, polyamid, viskose, algodón, poliéster, lana, lino, seda, elastano, viscosa, cotone, poliestere, algodão, 棉, 涤纶, 聚酯纤维, 涤, 氨纶, 锦纶, 粘胶, 粘纤, 羊毛, 麻, 桑蚕丝

# Words that may stand between a share and its fibre, as in "100% organic cotton".
fibre_grades: organic, recycled, virgin, combed, bci, pima, supima, mercerised, mercerized, ring spun, extra fine

# How a mail says that the garment has a part, besides naming the material.
features:
  lining: lined, có lót, doublé, gefüttert, forrado
  padding: padded, quilted, insulated, chần bông
  zip: zipped, zippered
  button: buttoned
  elastic: elasticated, elasticized
unlined: unlined, ungefüttert, sfoderato

# A note with one of these does not say that the garment has the part.
not_parts: zip code, lining up, elastic recovery, elasticity, pad stitch, pad print, replaced, instead of, if any, if applicable

# The parts that are drafted from a mail, with the name of each line.
visible_parts:
  main_fabric: Main fabric
  contrast_fabric: Contrast fabric
  lining: Lining
  padding: Padding
  rib: Rib
  zip: Zip
  button: Buttons
  elastic: Elastic
  cord: Drawcord
