# The words by which two descriptions are found to be the same material: English, Vietnamese, Thai, Chinese and
# European. Case does not matter. Accents matter only in a lone word of up to four letters (lanh is linen, lạnh is not).
# Each term is one English word, which is a spelling too. The longest spelling that fits is taken.
terms:
  fibres:
    cotton: ctn, coton, algodón, algodão, baumwolle, cotone, katoen, pamuk, sợi bông, ฝ้าย, คอตตอน, ค็อตตอน, 棉
    polyester: poly, pes, pet, poliéster, poliestere, polyeste, โพลีเอสเตอร์, โพลีเอสเทอร์, โพลี, 涤, 涤纶, 滌綸, 聚酯, 聚酯纤维
    nylon: polyamide, polyamid, poliamida, poliammide, ni lông, nilon, ไนลอน, ไนล่อน, 尼龙, 尼龍, 锦纶, 錦綸
    elastane: spandex, span, lycra, elastan, elasthan, elasthanne, elastano, สแปนเด็กซ์, สแปนเดกซ์, 氨纶, 氨綸
    wool: merino, laine, wolle, schurwolle, lana, lã, len, ขนสัตว์, ขนแกะ, 羊毛
    viscose: rayon, viscosa, viskose, เรยอน, วิสโคส, 粘胶, 人棉, 人造棉
    linen: flax, lino, linho, leinen, lanh, ลินิน, 亚麻, 亞麻
    silk: soie, seide, seda, seta, lụa, tơ tằm, ผ้าไหม, 真丝, 桑蚕丝
    acrylic: acrylique, acrílico, polyacryl, อะคริลิก, 腈纶
    modal: โมดัล, 莫代尔
    lyocell: tencel, เทนเซล, 天丝, 莱赛尔
    cupro: bemberg, 铜氨
    acetate: acetato, acetat, 醋酸
    cashmere: cachemire, kaschmir, 羊绒
    hemp: chanvre, hanf, gai dầu, กัญชง
    bamboo: bambou, bambus, bambú, sợi tre, ใยไผ่, 竹纤维
    leather: cuir, leder, cuero, couro, da thật, da bò, หนังแท้, 真皮
    metal: brass, alloy, steel, zamak, metall, metallo, laiton, messing, latón, ottone, kim loại, đồng, hợp kim, inox, โลหะ, ทองเหลือง, เหล็ก, 金属, 金屬, 铜, 銅, 合金
    plastic: plastique, kunststoff, plástico, plastica, vislon, nhựa, พลาสติก, 塑料, 塑胶, 塑膠
    wood: wooden, bois, holz, madera, legno, gỗ, ไม้, 木
    horn: corne, sừng, 牛角
    corozo: steinnuss, 果实
    nacre: mother of pearl, trocas, perlmutt, xà cừ, เปลือกหอย, 贝壳
  weaves:
    jersey: single jersey, vải thun, thun trơn, meia malha, เจอร์ซีย์, เจอร์ซี่, ผ้ายืด, 汗布
    interlock: อินเตอร์ล็อค, 棉毛布, 双面布
    pique: piqué, piquet, cá sấu, lacoste, จูติ, ปิเก้, ลาคอส, 珠地
    rib: ribbed, ribbing, bo, bord côte, rippe, canalé, ribana, costina, ริบ, 罗纹, 羅紋
    fleece: nỉ, polaire, molleton, felpa, ฟลีซ, 抓绒, 摇粒绒
    terry: loopback, da cá, vảy cá, เกล็ดปลา, เทอร์รี่, 毛圈
    ponte: punto roma, 罗马布
    mesh: lưới, netz, ตาข่าย, 网布, 网眼
    twill: gabardine, drill, chino, kaki, vải chéo, sergé, köper, sarga, sarja, saia, ทวิล, ลายสอง, 斜纹, 斜紋, 纱卡
    denim: vải bò, vải jean, ganga, ยีนส์, 牛仔
    poplin: popeline, popelín, popelina, kate, ป๊อปลิน, ป็อปลิน, 府绸, 府綢
    oxford: อ็อกฟอร์ด, ออกซ์ฟอร์ด, 牛津
    canvas: vải bố, lona, แคนวาส, ผ้าใบ, 帆布
    corduroy: nhung tăm, velours côtelé, pana, ลูกฟูก, 灯芯绒
    satin: sateen, satén, cetim, raso, ซาติน, ต่วน, 色丁, 缎
    taffeta: taffetas, taft, tafetán, tafta, ทาฟต้า, 塔夫
    crepe: crêpe, krepp, เครป, 绉
    chiffon: georgette, voan, ชีฟอง, 雪纺
    voile: lawn, 巴厘纱
    flannel: flanelle, flanell, franela, flanela, สักหลาด, 法兰绒
    ripstop: ริปสต็อป, 格子布
    pongee: 春亚纺
    taslan: taslon, 塔丝隆
    suiting: vải vest, ผ้าสูท
    plain: plain weave, leinwand, ลายขัด, 平纹
    nonwoven: non woven, không dệt, vlies, 无纺, 無紡
  # These only help to rank: the kind of a line and of a row is already known.
  kinds:
    fabric: cloth, vải, tissu, stoff, tela, tejido, tecido, tessuto, ผ้า, 面料, 布
    lining: lót, doublure, futter, forro, fodera, ซับใน, 里布, 里料
    interlining: fusible, fusing, interfacing, keo, mex, mếch, dựng, thermocollant, einlage, entretela, ผ้ากาว, 衬, 粘合衬, 襯
    thread: sewing thread, chỉ, chỉ may, fil, nähgarn, garn, hilo, linha, filo, ด้าย, 缝纫线, 线, 線
    zip: zipper, dây kéo, khóa kéo, khoá kéo, fermeture, reißverschluss, cremallera, fecho, cerniera, ซิป, 拉链, 拉鏈, 拉鍊
    button: nút, cúc, khuy, bouton, knopf, botón, botão, bottone, กระดุม, 纽扣, 钮扣, 鈕扣
    elastic: thun, chun, élastique, gummiband, elástico, ยางยืด, 松紧带, 橡筋
    tape: webbing, dây dệt, ruban, cinta, fita, nastro, เทป, 织带, 織帶
    cord: drawcord, drawstring, dây luồn, dây rút, cordon, kordel, cordão, เชือก, 绳, 繩
    label: nhãn, mác, étiquette, etikett, etiqueta, etichetta, ป้าย, ลาเบล, 唛, 嘜
    hangtag: hang tag, swing ticket, thẻ bài, thẻ treo, nhãn treo, ป้ายแขวน, ป้ายห้อย, 吊牌
    sticker: tem, decal, aufkleber, สติกเกอร์, สติ๊กเกอร์, 贴纸
    polybag: poly bag, túi pe, túi opp, túi nylon, túi ni lông, bao nylon, polybeutel, sachet, bolsa, ถุงพลาสติก, ถุง, 胶袋, 膠袋
    hanger: móc treo, móc áo, cintre, kleiderbügel, percha, cabide, gruccia, ไม้แขวน, 衣架
    carton: thùng carton, karton, caja, caixa, กล่อง, กล่องลูกฟูก, 纸箱, 紙箱
  # Two materials of one kind that name different things are not the same.
  things:
    snap: snap button, snap fastener, press stud, popper, nút bấm, cúc bấm, bouton pression, druckknopf, กระดุมแป๊ก, 四合扣, 按扣
    rivet: đinh tán, niete, remache, rebite, หมุด, 撞钉, 铆钉
    eyelet: grommet, mắt cáo, khoen, oeillet, öse, ojete, ilhós, ตาไก่, 鸡眼, 气眼
    buckle: khóa cài, boucle, schnalle, hebilla, fivela, หัวเข็มขัด, 插扣
    hook: hook and eye, hook and bar, móc cài, móc quần, agrafe, haken, ตะขอ, 裤钩
    stopper: cord lock, toggle, nút chặn, con chặn, kordelstopper, ตัวล็อคเชือก, 绳扣
    shoulderpad: shoulder pad, shoulder pads, đệm vai, mút vai, épaulette, schulterpolster, hombrera, ombreira, ฟองน้ำไหล่, ฟองน้ำเสริมไหล่, 垫肩, 肩棉
    wadding: gòn, bông chần, ouate, wattierung, guata, ใยสังเคราะห์, 喷胶棉
    velcro: hook and loop, băng gai, nhám dính, klettband, ตีนตุ๊กแก, 魔术贴
    mainlabel: main label, brand label, nhãn chính, mác chính, hauptetikett, ป้ายหลัก, ป้ายแบรนด์, 主唛, 主嘜
    carelabel: care label, wash care label, nhãn giặt, nhãn sườn, nhãn hướng dẫn, pflegeetikett, ป้ายแคร์, ป้ายซัก, 洗水唛, 洗水嘜, 洗标
    sizelabel: size label, nhãn size, nhãn cỡ, mác cỡ, größenetikett, ป้ายไซส์, 尺码唛, 尺码标
    tissue: tissue paper, giấy chống ẩm, giấy lụa, seidenpapier, 拷贝纸
    desiccant: silica gel, hút ẩm, กันชื้น, 干燥剂
  makes:
    woven: dệt, tissé, gewebt, tejida, ทอ, 织, 梭织
    knitted: dệt kim, tricoté, gestrickt, ถัก, 针织
    printed: imprimé, bedruckt, estampado, in sẵn, in hoa, in theo mẫu, พิมพ์, 印花, 印
  ends:
    openend: open end, open ended, separating, teilbar, mở đuôi, ปลายเปิด, เปิดท้าย, 开尾, 開尾
    closedend: closed end, close end, đóng đuôi, ปลายปิด, ปิดท้าย, 闭尾, 閉尾
  # These change the price, so a match is sure only where both sides name the same ones.
  grades:
    organic: gots, hữu cơ, biologique, orgánico, ออร์แกนิค, 有机
    recycled: grs, tái chế, recyclé, recycelt, reciclado, รีไซเคิล, 再生
    invisible: concealed, giọt nước, nahtverdeckt, ซ่อน, 隐形, 隱形
    twoway: two way, 2 way zip, hai đầu, 双头, 双开
    waterproof: chống thấm, chống nước, wasserdicht, impermeable, กันน้ำ, 防水
    reflective: phản quang, สะท้อนแสง, 反光
  others:
    stretch: co giãn, 4 chiều, 2 chiều, 4 way, 2 way, 弹力
    blend: blended, pha, ผสม, 混纺, 混紡
    paper: giấy, papier, papel, กระดาษ, 纸
    black: đen, noir, schwarz, negro, preto, nero, ดำ, 黑
    white: trắng, blanc, weiß, blanco, branco, bianco, ขาว, 白
    navy: xanh đen, xanh than, marine, marino, กรมท่า, 藏青
    red: đỏ, rouge, rot, rojo, vermelho, rosso, แดง, 红
    grey: gray, xám, ghi, gris, grau, cinza, grigio, เทา, 灰
    blue: xanh dương, bleu, blau, azul, blu, น้ำเงิน, 蓝
    green: xanh lá, vert, grün, verde, เขียว, 绿
    beige: เบจ, 米色
# Spellings that stand for several terms. Fibres are in the order of their shares.
phrases:
  polyester cotton: tc, t c, polycotton, ทีซี
  cotton polyester: cvc, ซีวีซี
  polyester viscose: tr, t r
  recycled polyester: rpet
  stretch twill: kaki thun, kaki co giãn
  cotton jersey: thun cotton
  pique: thun cá sấu
  woven elastic: thun dệt, chun dệt
  knitted elastic: thun dệt kim
  nonwoven interlining: keo giấy, mex giấy, dựng giấy, 纸朴
  woven interlining: keo vải, mex vải
  nylon: coil, nylon coil
# A weave that yields to a more exact one beside it, as in "denim twill".
general: [jersey, twill, plain, suiting]
# A small percentage after one of these is no fibre's share.
other_percentages: [shrinkage, tolerance, waste, vat, discount, up, down, by, ±, +/-, độ co, co rút, tăng, giảm, หด, ขึ้น, ลด, 缩水率, 缩率]
# Words beside a figure that say what it measures.
gauge: ["#", "no.", "nr.", "số", "เบอร์", "gauge"]
holes: [hole, holes, lỗ, รู, 孔, 眼, loch, trous, agujeros, furos, fori]
lengths:
  mm: [mm, ly, มม, มิล, 毫米]
  cm: [cm, phân, ซม, เซน, 厘米, 公分]
  in: [inches, inch, '"', ”, ″, "''", นิ้ว, 英寸]
  ligne: [ligne, lignes, l]
