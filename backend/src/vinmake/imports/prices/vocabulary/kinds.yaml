# Names of materials in the languages that suppliers write and tech packs rarely do.
main_fabric: kumaş, kain, 원단, 生地, 表地
lining: astar, furing, 안감, 裏地
rib: ribana, kaşkorse, 시보리, リブ
interlining: tela yapışkan, viselin, kain keras, 심지, 芯地, 接着芯
padding: vatka, elyaf, busa, dakron, 패딩, 어깨패드, 肩パッド, 中綿
thread: iplik, ipliği, benang, 재봉사, 봉사, ミシン糸, 縫い糸
zip: fermuar, fermuarı, resleting, ritsleting, 지퍼, ファスナー
button: düğme, düğmesi, kancing, 단추, ボタン, 釦
hardware: çıtçıt, kuşgözü, toka, perçin, gesper, mata ayam, 스냅, 아일렛, 버클, スナップ, ホック, ハトメ
elastic: lastik, lastiği, karet, 고무밴드, 고무줄, ゴム
tape: şerit, kurdele, biye, pita, 테이프, テープ, リボン
cord: kordon, tali, 스트링, 끈, 紐
label: etiketi, 라벨, ネーム, ラベル
hangtag: 행택, 下げ札
polybag: poşet, plastik opp, 폴리백, ポリ袋
hanger: askı, gantungan, 옷걸이, ハンガー
carton: koli, kardus, 카톤, 段ボール
