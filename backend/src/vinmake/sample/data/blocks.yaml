# A block is what the styles of one category share. A style adds its name and its cloth.
#
# materials: the BOM's rows, as [component, article in the price book, placement, consumption, unit].
#   A row with no article takes the style's cloth. Like real packs, these leave out thread and most packing.
# measurements: [point, centimetres in size M, step between sizes, tolerance].
# outline, seams, buttons: the right half of the flat sketch, which is mirrored.

blazer:
  sewing_minutes: 82
  construction:
    - Single-breasted with two buttons, notch lapel and one back vent.
    - Two jetted flap pockets. Fully lined, with one inside pocket.
    - Two-piece sleeve with four buttons at the cuff.
  materials:
    - [Shell fabric, null, "Body, sleeves, collar", 1.62, m]
    - [Lining, LT-9065, Body and sleeves, 1.25, m]
    - [Fusing, HB-3045, "Fronts, lapels, collar", 0.75, m]
    - [Shoulder pads, HB-SP12, Shoulders, 1, pair]
    - [Front button, BV-CZ32, Centre front and one spare, 3, pc]
    - [Cuff button, BV-CZ24, Cuffs, 8, pc]
    - [Main label, SV-WL01, Inside back neck, 1, pc]
    - [Care label, SV-PL03, Inside pocket, 1, pc]
    - [Hangtag, SV-HT04, Left cuff, 1, pc]
  measurements:
    - [Back length, 72, 1.5, 1]
    - [Half chest, 51, 2, 1]
    - [Half waist, 46, 2, 1]
    - [Across shoulder, 41, 1, 0.5]
    - [Sleeve length, 61, 1, 0.7]
    - [Cuff opening, 13.5, 0.5, 0.3]
  outline: M0 12 L20 10 L62 28 Q72 34 76 70 L88 186 L66 190 L54 84 Q46 130 56 204 L14 208 Q2 206 0 180
  seams: M20 10 L34 38 L26 44 L36 50 L0 128 M18 12 Q20 60 0 118 M62 28 Q54 54 54 84 M22 156 L48 153 L49 164 L23 167 Z M32 96 L33 154
  buttons: [134, 160]

shirt:
  sewing_minutes: 24
  construction:
    - Two-piece collar, back yoke with a centre pleat, curved hem.
    - Flat-felled side seams and armholes, 7 stitches to the centimetre.
  materials:
    - [Shell fabric, null, "Body, sleeves, collar", 1.48, m]
    - [Fusing, HB-5110, "Collar, cuffs, placket", 0.18, m]
    - [Button, TH-B018, "Placket, cuffs, one spare", 12, pc]
    - [Main label, SV-WL01, Inside yoke, 1, pc]
    - [Size label, SV-WL02, Under main label, 1, pc]
    - [Care label, SV-PL03, Left side seam, 1, pc]
    - [Hangtag, SV-HT04, Second buttonhole, 1, pc]
  measurements:
    - [Back length, 77, 1.5, 1]
    - [Half chest, 55, 2.5, 1]
    - [Across shoulder, 46, 1.2, 0.5]
    - [Sleeve length, 65, 1, 0.7]
    - [Collar, 40, 1.5, 0.3]
  outline: M0 10 L18 10 L22 18 L60 32 Q70 40 76 76 L92 178 L72 183 L52 86 L53 190 Q34 210 0 210
  seams: M18 10 Q14 28 0 36 L16 48 L24 19 M60 32 Q52 56 52 86 M5 40 L5 210 M69 169 L90 165
  buttons: [52, 80, 108, 136, 164, 190]

pants:
  sewing_minutes: 32
  construction:
    - Flat front with slant pockets, and two jetted pockets at the back.
    - Two-piece waistband with six belt loops. Bar tacks at all stress points.
  materials:
    - [Shell fabric, null, "Legs, waistband", 1.36, m]
    - [Pocketing, PL-K100, Pocket bags, 0.28, m]
    - [Fusing, HB-4070, "Waistband, fly", 0.14, m]
    - [Fly zip, KW-M418, Fly, 1, pc]
    - [Button, TH-B028, Waistband and back pockets, 3, pc]
    - [Main label, SV-WL01, Inside waistband, 1, pc]
    - [Care label, SV-PL03, Left pocket bag, 1, pc]
  measurements:
    - [Half waist, 41, 2, 0.7]
    - [Half hip, 52, 2, 1]
    - [Front rise, 27, 0.7, 0.5]
    - [Half thigh, 31.5, 1.2, 0.5]
    - [Inseam, 80, 0, 1]
  outline: M0 8 L38 8 L39 18 Q48 50 46 90 L42 212 L12 212 L0 74
  seams: M0 18 L39 18 M28 18 Q32 40 44 48 M0 18 L0 74 M20 7 L20 20 M12 205 L42 205
  buttons: [13]

dress:
  sewing_minutes: 31
  construction:
    - V-neck with a facing, seamed waist and a flared midi skirt.
    - The skirt is lined. Narrow double-turned hem.
  materials:
    - [Shell fabric, null, "Bodice, sleeves, skirt", 2.35, m]
    - [Lining, PL-V070, Skirt, 1.1, m]
    - [Invisible zip, KW-C355, Centre back, 1, pc]
    - [Main label, SV-WL01, Back neck facing, 1, pc]
    - [Care label, SV-PL03, Left side seam, 1, pc]
  measurements:
    - [Full length, 116, 1.5, 1.5]
    - [Half bust, 46, 2, 1]
    - [Half waist, 37, 2, 1]
    - [Half sweep, 104, 2, 2]
    - [Sleeve length, 22, 0.5, 0.5]
  outline: M0 14 L14 8 L34 15 L52 44 L38 52 L30 42 L24 82 L66 202 Q34 214 0 212
  seams: M14 8 L0 40 M34 15 L30 42 M0 83 L24 82 M12 84 L28 210

skirt:
  sewing_minutes: 17
  construction:
    - A-line in six panels, with a shaped waistband.
    - Fully lined, with a blind hem.
  materials:
    - [Shell fabric, null, "Panels, waistband", 1.15, m]
    - [Lining, LT-9065, Skirt, 0.85, m]
    - [Invisible zip, KW-C320, Centre back, 1, pc]
    - [Main label, SV-WL01, Inside waistband, 1, pc]
    - [Care label, SV-PL03, Lining side seam, 1, pc]
  measurements:
    - [Length, 74, 1, 1]
    - [Half waist, 36, 2, 0.7]
    - [Half hip, 50, 2, 1]
    - [Half sweep, 76, 2, 1.5]
  outline: M0 28 L36 26 L38 38 Q50 70 74 188 Q38 200 0 198
  seams: M0 40 L38 38 M18 40 L32 197

t-shirt:
  sewing_minutes: 8
  construction:
    - Crew neck with set-in sleeves, taped from shoulder to shoulder.
    - Twin-needle hems of 2 cm.
  materials:
    - [Body fabric, null, "Body, sleeves", 0.21, kg]
    - [Neck rib, MK-R240, Neck, 0.012, kg]
    - [Main label, SV-WL01, Back neck, 1, pc]
    - [Care label, SV-PL03, Left side seam, 1, pc]
  measurements:
    - [Body length, 71, 2, 1]
    - [Half chest, 53, 3, 1]
    - [Across shoulder, 46, 2, 0.7]
    - [Sleeve length, 21, 1, 0.5]
  outline: M0 26 L22 22 L60 36 L92 78 L68 94 L54 76 L55 196 L0 196
  seams: M22 22 Q18 44 0 44 M27 24 Q22 50 0 50 M60 36 Q53 56 54 76 M0 190 L55 190 M88 73 L65 90

hoodie:
  sewing_minutes: 21
  construction:
    - Double-layer hood, dropped shoulders and a pouch pocket.
    - Cover-stitched seams.
  materials:
    - [Body fabric, null, "Body, sleeves, hood", 0.68, kg]
    - [Rib, MK-R380, Cuffs and hem, 0.09, kg]
    - [Drawcord, TH-D008, Hood, 1.3, m]
    - [Eyelet, KW-E006, Hood, 2, pc]
    - [Main label, SV-WL01, Back neck, 1, pc]
    - [Care label, SV-PL03, Left side seam, 1, pc]
  measurements:
    - [Body length, 70, 2, 1]
    - [Half chest, 59, 3, 1]
    - [Sleeve length, 60, 1, 1]
    - [Hood height, 36, 0.5, 0.5]
  outline: M0 4 Q32 4 30 42 L66 58 Q80 80 94 188 L76 192 L56 104 L56 190 L52 206 L0 206
  seams: M30 42 Q18 60 0 62 Q24 36 16 18 L0 14 M66 58 L56 104 M0 190 L56 190 M0 138 L26 138 L40 168 L40 182 L0 182 M9 62 L10 96

jacket:
  sewing_minutes: 58
  construction:
    - Stand collar, full-length zip and two zipped hand pockets.
    - Fully lined. Adjustable cuffs closed with snaps.
  materials:
    - [Shell fabric, null, "Body, sleeves, collar", 1.95, m]
    - [Lining, CP-8190, Body and sleeves, 1.6, m]
    - [Front zip, KW-V568, Centre front, 1, pc]
    - [Pocket zip, KW-C516, Hand pockets, 2, pc]
    - [Snap, KW-S015, Cuffs, 4, pc]
    - [Main label, SV-WL01, Inside back neck, 1, pc]
    - [Care label, SV-PL03, Lining side seam, 1, pc]
  measurements:
    - [Back length, 70, 2, 1]
    - [Half chest, 58, 3, 1]
    - [Across shoulder, 48, 1.5, 0.7]
    - [Sleeve length, 65, 1.2, 1]
  outline: M0 12 L20 10 L23 26 L62 40 Q76 56 94 184 L74 189 L56 96 L56 198 L0 200
  seams: M23 26 Q12 38 0 38 M62 40 Q55 66 56 96 M2 14 L2 200 M32 132 L42 170 M0 190 L56 188 M72 178 L92 173
