# Tesseract's names for the languages that a page is tried in, where English reads it poorly.
other_scripts: [vie, tha+eng, chi_sim+eng]

# English reads these well, but for their accents. Two of a language's words on a page choose it.
telltales:
  vie: vai, chinh, dinh, muc, phu, lieu, nhan, mau, hang, vat, nguyen, luong, ghi, chu, cai, khach, thanh, phan, kho
  deu: und, der, mit, fur, oberstoff, futter, menge, farbe, artikel, verbrauch, lieferant, baumwolle, bezeichnung
  fra: et, avec, pour, tissu, doublure, coloris, fournisseur, coton, matiere, bouton, quantite, taille
  spa: y, con, para, tela, tejido, forro, cantidad, proveedor, algodon, hilo, cremallera, bolsillo, talla
  ita: di, della, tessuto, fodera, colore, fornitore, cotone, filo, cerniera, taglia, bottone
  por: com, tecido, cor, fornecedor, algodao, linha, quantidade, tamanho, botao
