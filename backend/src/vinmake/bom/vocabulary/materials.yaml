# What each material is called. In a name with several of these words, the last one says what the thing is in English
# and German ("button thread"), and the first in the other languages ("chỉ đính nút").
# `cloth` is any fabric whose use the name does not tell. `artwork` is work that is priced as a process.
head_last:
  main_fabric: >-
    main fabric, main cloth, main material, shell, shell fabric, self fabric, body fabric, body cloth, outer fabric,
    outer cloth, outer shell, outershell, face fabric, base fabric, primary fabric, fashion fabric, oberstoff, hauptstoff
  contrast_fabric: contrast fabric, combo fabric, secondary fabric, trim fabric, accent fabric, kontraststoff
  lining: lining, liner, slip, futter, futterstoff, ärmelfutter, voering
  pocketing: pocketing, pocket bag, pocketbag, pocket lining, pocket fabric, pocket mesh, silesia, taschenfutter, taschenbeutel
  rib: rib, ribbing, ribbed, flat knit, flatknit, bündchen, rippe, rippstrick
  interlining: >-
    interlining, inter lining, interfacing, fusing, fusible, chest canvas, hair canvas, chest piece, buckram, vilene,
    einlage, vlieseline, fixiereinlage
  padding: >-
    padding, wadding, insulation, filling, fill, polyfill, batting, duck down, goose down, pad, sleeve head, bra cup,
    wattierung, schulterpolster, füllung
  thread: thread, garn, nähgarn, faden, nähfaden, garen
  zip: zip, zipper, zip fastener, vislon, reißverschluss, reissverschluss, rv, rits
  button: button, knopf, knöpfe, knoop, knopen
  hardware: >-
    snap, snap button, popper, stud, rivet, eyelet, grommet, buckle, hook, hook eye, hook bar, d ring, o ring, ring, slider,
    adjuster, toggle, stopper, cord lock, cordlock, cord end, cord stop, aglet, cord tip, puller, zip pull, zipper pull,
    clasp, druckknopf, druckknöpfe, niete, nieten, öse, ösen, schnalle, haken, kordelstopper
  elastic: elastic, elastic tape, elastic band, gummiband, gummizug, elastiek
  tape: >-
    tape, binding, webbing, ribbon, piping, lace, edging, hook loop, velcro, hanger loop, hanging loop, grosgrain,
    waist curtain, nahtband, kantenband, schrägband, klettband, paspel
  cord: cord, drawcord, drawstring, draw string, bungee, elastic cord, kordel, kordelzug, koord
  label: >-
    label, neck tag, care tag, size tag, brand tab, size tab, size pip, wash care, care instruction, etikett, etiketten, hauptetikett, markenetikett,
    webetikett, pflegeetikett, größenetikett, etiket
  hangtag: hangtag, hang tag, tag, swing ticket, ticket, flasher, anhänger, hängeetikett
  sticker: sticker, barcode, barcode label, upc label, carton label, aufkleber
  polybag: polybag, poly bag, bag, mailer, polybeutel, beutel
  hanger: hanger, bügel, kleiderbügel
  carton: carton, box, karton, umkarton
  packaging: >-
    tissue, silica gel, desiccant, clip, pin, back board, backboard, collar support, butterfly, insert, belly band,
    button bag, tag string, hangtag string, tag pin, carton tape, packing tape, sealing carton tape, seidenpapier
  trim: >-
    patch, badge, transfer, applique, appliqué, collar stay, collar bone, boning, sequin, bead, rhinestone, fastener,
    emblem, tassel, embroidery backing, aufnäher
  artwork: print, printing, screenprint, embroidery, wash, washing, garment dye, artwork, druck, stickerei
  cloth: >-
    fabric, cloth, twill, poplin, oxford, canvas, denim, jersey, fleece, terry, interlock, pique, piqué, ponte, crepe, satin,
    sateen, chiffon, georgette, voile, challis, flannel, corduroy, velvet, velour, taffeta, taslan, ripstop, mesh, tricot,
    gabardine, chambray, seersucker, jacquard, dobby, tweed, melton, suiting, shirting, softshell, scuba, tulle, organza,
    lawn, felt, hopsack, sherpa, pongee, waffle, drill, loopback, loopknit, thread fleece, fleece thread, stoff, gewebe
head_first:
  main_fabric: >-
    vải chính, vải thân, ผ้าหลัก, ผ้าตัว, ผ้านอก, tissu principal, tissu extérieur, tela principal, tejido principal,
    tela exterior, tejido exterior, tessuto principale, tessuto esterno, tecido principal, tecido exterior, 面料
  contrast_fabric: vải phối, ผ้าตัดต่อ, ผ้าแต่ง, tissu contrastant, tela contraste, tessuto contrasto, 配布
  lining: lót, ซับใน, ผ้าซับ, doublure, forro, fodera, 里料, 里布
  pocketing: lót túi, ผ้ากระเป๋า, ซับกระเป๋า, fond de poche, forro de bolsillo, fodera tasca, forro de bolso, 袋布
  rib: bo, ผ้าริบ, ริบ, บุ้ง, bord côte, canalé, costina, ribana, 罗纹
  interlining: >-
    keo, mex, mếch, dựng, ผ้ากาว, เคมี, thermocollant, entoilage, entretela, termoadesivo, adesivo tessuto, 衬, 粘衬
  padding: >-
    gòn, bông chần, đệm vai, ken vai, ฟองน้ำ, ใยสังเคราะห์, เสริมไหล่, ouate, épaulette, guata, relleno, hombrera,
    imbottitura, spalline, ombreira
  thread: chỉ, ด้าย, fil, fil à coudre, hilo, filo, filato, cucirino, linha, 线
  zip: >-
    dây kéo, khóa kéo, khoá kéo, khóa, khoá, ซิป, fermeture, glissière, cremallera, cierre, cerniera, zíper, fecho, 拉链
  button: nút, cúc, กระดุม, bouton, botón, botones, bottone, bottoni, botão, botões, 纽扣, 钮扣
  hardware: >-
    nút bấm, cúc bấm, đinh tán, mắt cáo, khoen, ô dê, móc cài, móc gài, nút chặn, ตะขอ, ตาไก่, หมุด, กระดุมแป๊ก, หัวเข็มขัด,
    bouton pression, œillet, oeillet, agrafe, boucle, remache, ojal metálico, hebilla, corchete, broche, rivetto, rivetti,
    occhiello, occhielli, fibbia, gancio, rebite, ilhós, colchete
  elastic: dây thun, thun dệt, thun lưng, chun, ยางยืด, élastique, elástico, elastico, 松紧
  tape: >-
    dây, dây viền, ruy băng, ren, băng dính gai, เทป, ริบบิ้น, ลูกไม้, กุ๊น, ruban, biais, galon, dentelle, cinta, ribete,
    encaje, nastro, fettuccia, pizzo, fita, 织带
  cord: dây luồn, dây rút, เชือก, cordon, cordón, coulisse, cordino, cordão
  label: nhãn, mác, ป้าย, ตรา, étiquette, griffe, vignette, etiqueta, etichetta, etichette, 唛
  hangtag: >-
    thẻ bài, thẻ treo, nhãn treo, thẻ giá, ป้ายแขวน, ป้ายห้อย, ป้ายราคา, แท็ก, étiquette volante, étiquette carton,
    etiqueta colgante, cartellino, etiqueta de cartão, 吊牌
  sticker: tem, nhãn dán, mã vạch, สติ๊กเกอร์, สติกเกอร์, autocollant, pegatina, adhesivo, bollino, autocolante
  polybag: >-
    túi pe, túi pp, túi opp, túi nylon, túi ni lông, túi poly, túi đóng gói, bao nylon, bao pe, ถุง, sachet, bolsa, busta,
    sacchetto, saco, 胶袋
  hanger: móc treo, móc áo, ไม้แขวน, cintre, percha, gruccia, appendino, cabide, 衣架
  carton: thùng, กล่อง, ลัง, caja, scatola, cartone, caixa, 纸箱
  packaging: giấy chống ẩm, hút ẩm, giấy lót, băng keo, dây treo, กันชื้น, กระดาษรอง, papier de soie, papel de seda, velina
  trim: miếng dán, อาร์ม, écusson, parche, toppa
  artwork: >-
    hình in, in lụa, thêu, giặt, สกรีน, ปัก, ฟอก, broderie, sérigraphie, bordado, estampado, serigrafía, ricamo, stampa
  cloth: vải, thun cotton, thun cá sấu, kaki, kate, nỉ, ผ้า, tissu, tela, tejido, tessuto, tecido, malha

compound_endings:
  lining: [futter]
  interlining: [einlage]
  thread: [garn, faden]
  zip: [verschluss]
  button: [knopf, knöpfe]
  label: [etikett, etiketten]
  cloth: [stoff, gewebe]

# These say that a cloth is meant, and nothing about it.
any_cloth: fabric, cloth, shell, vải, ผ้า

# A name ends where it starts to say what the item is for, or comes with.
name_ends_at: for, with, w, at, on, incl, including, kèm, cho, สำหรับ, พร้อม, pour, avec, für, mit, para, con

# What a cloth is used for, told by its name or placement.
uses:
  main_fabric: >-
    main, self, body, shell, outer, face, throughout, all over, allover, whole garment, thân, chính, ตัวเสื้อ, corps,
    extérieur, cuerpo, exterior, corpo, esterno
  contrast_fabric: contrast, combo, accent, reinforcement, phối, contraste, contrasto, kontrast

fibres: >-
  cotton, co, ctn, polyester, poly, pes, pl, nylon, polyamide, pa, wool, wo, linen, flax, silk, viscose, rayon, modal, lyocell,
  tencel, elastane, spandex, lycra, ea, el, acrylic, acetate, cupro, cashmere, hemp, bamboo, merino, polyurethane, pu, len,
  lụa, lanh, ฝ้าย, คอตตอน, โพลีเอสเตอร์, สแปนเด็กซ์, ลินิน, ไนลอน, เรยอน, coton, laine, lin, soie, élasthanne, baumwolle, wolle,
  elasthan, polyamid, viskose, algodón, poliéster, lana, lino, seda, elastano, viscosa, cotone, poliestere, algodão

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
