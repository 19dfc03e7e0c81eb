# Anyone can open an account at these. Each stands for all its endings: yahoo.com, yahoo.co.th.
public_services: [gmail, googlemail, yahoo, ymail, hotmail, outlook, live, msn, icloud, me, aol, proton, protonmail,
  gmx, zoho, zohomail, yandex, mail, qq, "163", "126", naver, daum]
unattended: [noreply, no-reply, no_reply, donotreply, do-not-reply, mailer-daemon, postmaster]
