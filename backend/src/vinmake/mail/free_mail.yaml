# Providers where anyone can have an address, so that the domain names no company.
# These have a domain in many countries: yahoo.com, yahoo.com.vn, yahoo.co.th.
in_every_country: [aol, gmx, hotmail, live, outlook, windowslive, yahoo, yandex]
domains:
  worldwide:
    [gmail.com, googlemail.com, msn.com, ymail.com, rocketmail.com, icloud.com, me.com, mac.com, aim.com, mail.com, email.com,
     usa.com, proton.me, protonmail.com, protonmail.ch, pm.me, tuta.com, tuta.io, tutanota.com, tutanota.de, zoho.com,
     zohomail.com, zohomail.eu, zohomail.in, fastmail.com, fastmail.fm, hey.com, hushmail.com, duck.com, mailfence.com,
     inbox.com, lycos.com, privaterelay.appleid.com]
  vietnam:
    [vnn.vn, hn.vnn.vn, hcm.vnn.vn, dng.vnn.vn, fpt.vn, hn.fpt.vn, hcm.fpt.vn, vnpt.vn, viettel.vn, zing.vn, netnam.vn,
     saigonnet.vn]
  thailand:
    [sanook.com, thaimail.com, chaiyo.com, hunsa.com, truemail.co.th, loxinfo.co.th, csloxinfo.com, ksc.th.com,
     asianet.co.th, 3bbmail.com]
  china:
    [qq.com, vip.qq.com, foxmail.com, 163.com, vip.163.com, 126.com, vip.126.com, 188.com, yeah.net, sina.com, sina.cn,
     vip.sina.com, sohu.com, aliyun.com, 139.com, 189.cn, wo.cn, 21cn.com, tom.com, 263.net, netvigator.com,
     msa.hinet.net, pchome.com.tw]
  asia:
    [naver.com, daum.net, hanmail.net, kakao.com, nate.com, docomo.ne.jp, ezweb.ne.jp, softbank.ne.jp, nifty.com,
     biglobe.ne.jp, rediffmail.com, sify.com, singnet.com.sg, streamyx.com, emirates.net.ae, walla.co.il, mynet.com]
  europe:
    [web.de, t-online.de, freenet.de, posteo.de, mailbox.org, arcor.de, mail.de, bluewin.ch, aon.at, orange.fr, wanadoo.fr,
     free.fr, sfr.fr, laposte.net, neuf.fr, bbox.fr, libero.it, virgilio.it, alice.it, tin.it, tiscali.it, email.it,
     telefonica.net, terra.es, sapo.pt, ziggo.nl, kpnmail.nl, planet.nl, xs4all.nl, telenet.be, skynet.be, btinternet.com,
     sky.com, talktalk.net, virginmedia.com, ntlworld.com, blueyonder.co.uk, eircom.net, telia.com, online.no, mail.dk,
     wp.pl, o2.pl, onet.pl, op.pl, interia.pl, seznam.cz, centrum.cz, email.cz, freemail.hu, abv.bg, inbox.lv, ukr.net,
     i.ua, mail.ru, bk.ru, inbox.ru, list.ru, rambler.ru, ya.ru]
  americas_and_oceania:
    [comcast.net, verizon.net, att.net, sbcglobal.net, bellsouth.net, cox.net, charter.net, earthlink.net, optonline.net,
     shaw.ca, rogers.com, sympatico.ca, telus.net, uol.com.br, bol.com.br, terra.com.br, bigpond.com, bigpond.net.au,
     optusnet.com.au, xtra.co.nz]
