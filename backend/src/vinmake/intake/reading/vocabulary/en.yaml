# Words that the mail reader knows. English applies to every mail; the other files add to these lists.
# A list is separated by ", ". An entry is a regular expression that matches whole words in any letter case.

common_words: >-
  a, can, on, hang, the, and, you, your, we, our, us, i, is, are, be, of, for, with, if, it, this, that, have, has, will, would, could, please, thanks, hi, hello, dear, at, by, from, not, what, need

# What kind of mail it is
asks_price: >-
  rfqs?, request(ing)? (for |a |an |your )*(quot\w+|pric\w+|offer|proposal|costing|estimate), (price|quote|quotation|costing|cost|estimate|pricing) (request|[ei]nquiry),
  (please|pls|plz|kindly|you|to) (\w+ )?(quote|cost|price|offer|bid), quote (me|us|for|on|the|this|these|both|it|them|in|at|based|fob|cif|ddp),
  (send|give|provide|share|advise|submit|furnish|need|needs|want|like|get|have|require|make|know|prepare|appreciate|revert|looking for|await|collecting|seeking|inviting|receive|confirm|work out|put together) (\S+ ){0,5}(prices?|pricing|quotes?|quotations?|costings?|costs?|offer|estimate|rates?|figures?|ballpark|bids?|proposals?|fobs?),
  how much, what (would|will|does|do|is|are|'s) (\S+ ){0,6}(costs?|prices?|charge|run), best (\w+ )?(price|offer|quote|rate|fob),
  (for|to be|need|needs) (costing|pricing|quotation|costed|priced|quoted), to (cost|price), [ei]nquiry, tender, invitation to bid, price (pls|please|for|on|at),
  (can|could) you (make|produce|manufacture|do), your (best )?fob, looking for (a |an )?(\w+ )?(manufacturer|factory|supplier), cost (up|these|this|it), price (up|these|this|it),
  prices?\s?\?, preis\w*, angebot, devis, cotizaci[oó]n, preventivo, 报价, 報價, 見積\w*, 견적,
  what (you|it|they|that)('d|'ll| would| will| might) (\w+ )?(charge|cost|come to), (price|quote|quotation|costing)s? (wanted|needed|required), demand of price, (invited?|invitation) to (quote|tender), sourcing event,
  coti[sz]\w+
new_request: >-
  new (\S+ ){0,2}(styles?|models?|designs?|items?|articles?|[ei]nquiry|request|projects?|programm?e?|developments?|rfq|one|products?|collection|range|brand|body),
  (another|one more|additional|next|separate|different) (\w+ )?(styles?|models?|items?|[ei]nquiry|request|one|project), something (new|else|different),
  separately, unrelated, on another (note|matter|topic), while i have you, next season
follows_up: >-
  any (news|updates?|progress|word|feedback|luck), follow(ing)?[ -]up, chas(e|ing), (gentle|friendly|kind|quick)? ?reminder, checking in, circling back, bump(ing)?,
  (still|are|am) (waiting|awaiting), (haven't|have not|not yet|not|didn't|did not|never) (\w+ )?(heard|received?|got|seen), had a chance, status of, (did|have) you (get|got|received?|seen?),
  (thanks?|thank you)( \w+){0,3} for (\S+ ){0,5}(quot\w+|offer|prices?|pricing|costing|samples?), (received|reviewed|got|regarding|about|on|of|in|(?<!forward )to|from|(happy|fine|ok|agree|problem|issue|ahead|proceed) with) your (\w+ )?(quote|quotation|offer|costing),
  your (\w+ )?(prices?|quote|quotation|offer|costing) (\S+ ){0,5}(is|are|was|were|seems?|looks?|came|still|expires?|includes?|dated), you (\w+ )?(quoted|costed|offered|priced|gave us|sent (us|me|over)),
  as quoted, too (high|expensive), (over|above) (our )?(budget|target), counter[ -]?offer, (can|could) you (do|match|meet|get to|accept) (\$|€|£|usd)? ?\d+\.\d\d, re-?(quote|cost|price), (revised?|updated?|lower|reduce|improve|sharpen|hold|review) (the |your |this )?(price|quote|quotation|offer|costing|pencil),
  meet (us|in the middle), come down, (price|quote) still, (another|other) (factory|supplier|vendor) (\w+ )?(offer|quot)\w*, we accept, (is|are|been) (accepted|approved),
  (attach\w*|find|here is|here's) (\w+ )?(our|the) (purchase order|po), (purchase order|po) (\S+ ){0,2}attached, (go|going|move|moving) (ahead|forward) with, (order|price) is confirmed, confirm(ing)? (the|our) order,
  (decided|chosen) (not|to (go|place|drop|cancel)), (not|won't) be (proceeding|going ahead), on hold, (revised|updated|amended|corrected) (tech ?pack|spec\w*|tp|artwork|size chart),
  (replaces|supersedes) the, (fit|pp|proto|sample|size set) comments, samples? (\w+ )?(arrived|received), (our|my) (earlier|previous|last) (rfq|[ei]nquiry|request|e?-?mail),
  (rfq|[ei]nquiry|request) (\w+ ){0,2}sent, (deposit|payment|balance) (\w+ ){0,2}(sent|paid|made|transferred|remitted), (where is|when will|status on) (our|the|my),
  (increase|reduce|change|raise|drop)\w* (the )?(quantity|qty|order), (quantity|qty) (has )?(changed|increased|dropped|gone), what happens to the price,
  did you (manage|have time), short[ -](deliver\w+|ship\w+), (shortage|chargeback|debit note|receiving report)s?, (we will|we'll|we shall) deduct, (on|against) your invoice, (we|dc|warehouse|cent(er|re)) (have |has )?(only )?received (only )?\d[\d,.]*,
  (pcs|units|pieces|garments) (\w+ ){0,2}(defective|faulty|damaged|missing|rejected|short)(?![ -]sleeve), proof of (shipment|delivery),
  (quote|quotation|offer|prices?|costing) (\S+ ){0,6}(you|that you) (sent|gave|emailed), (went|gone|been|going|looked) (through|over) (your |the )?(quote|quotation|offer|costing), (does|did) (the|that|this|your) (\S+ ){0,2}(price|quote|quotation|offer|\S?\d[\d.,]*) (\S+ ){0,2}(include|cover),
  (is|are) (it|that|they|\S+ (price|quote|quotation|offer)s?)(?= (\S+ ){0,6}still (valid|good|open)), still (valid|stands?|holds?), (quote|quotation|offer) (\S+ ){0,4}(well )?received, (got|received) the (quote|quotation|offer|costing)
hints_follow_up: >-
  q-\d{2,4}-\d+, our (order|shipment|po), purchase order, proforma, deposit, revisions?, version \d, v[2-9], last week, your (quote|quotation|offer), (far|still|cents?) apart, discount, packing list, inspection, claim, defects?
sells: >-
  our (\w+ ){0,2}(quotation|quote|offer|price ?list|rates?|catalogue|catalog|mill|stock|moq|bank details|invoice), our (minimum|lead ?time)( \w+){0,3} \d+, (pleased|glad|happy) to (offer|quote|submit),
  we (can |could |would like to )?(offer|supply), we quote, (thanks?|thank you) for your (\w+ )?([ei]nquiry|rfq|interest|order|po|request), as (you )?(asked|requested), (per|to) your ([ei]nquiry|request|rfq),
  your (order|po|cargo|shipment|container|booking|goods|account|fabric), (?<!your )price ?list, (price|rate) (increase|adjustment|update)s?, (prices?|rates?|offer) (\w+ ){0,3}valid, valid (for|until|till),
  we (have )?(shipped|dispatched|despatched), (ocean|sea|air) (freight )?rates?, rate quote, booking (confirmation|(is )?confirmed), arrival notice, (statement of account|overdue|outstanding (balance|invoice|payment)),
  (manufacturer|producer|supplier|mill) (of|speciali\w+ in) (\w+ ){0,3}(fabrics?|yarns?|zippers?|buttons?|labels?|trims?|threads?|accessories|packaging), ex[ -](our|mill|stock), (test|lab) report (\w+ ){0,2}(attached|ready), will be ready,
  your (\w+ )?(zip(per)?|button|label|thread|yarn|trims?|fabric|carton|hang ?tag) (order|po), (zippers|buttons|labels|hang ?tags|trims|fabric) for your (style|order|po), our (\w+ )?(plating|dyeing|knitting|weaving|finishing|dye ?house|looms?|inspectors?),
  (si|vgm|cy|cargo) cut-?off, (gets?|be|was) rolled, ready in \d+ (\w+ )?(days|weeks),
  our (price|charge|fee) (for \S+( \S+){0,4} )?(is|would be|will be), we (would |will )?charge, (send|deliver) us (the |your )?(cut )?panels, (hold|reserve|book) (the |our |a )?(machines?|machine time)
hints_selling: >-
  lab ?dips?, greige, dye ?lots?, dyed to match, surcharge, in stock, finishing department, swatch(es)?, cbm, 20 ?gp, 40 ?h[cq], thc, b/l, sailings?, trucking, cut-?off, mcq, proforma, invoice, rolls, cones, vessel, awb,
  vgm, freight (collect|prepaid), mv, voyage, \dx[24]0 ?(gp|h[cq]), your (style|line), the price is,
  carrier, demurrage, gated? in, local charges, transshipment, customs (entry|declaration)
material_units: m, mtrs?, met(er|re)s?, yds?, yards?, y, kgs?, kilos?, cones?, rolls?, gross, cbm, 1[,.]?000 ?(pcs)?
# Work that the factory buys from others
services: embroidery, (screen |dtg |dtf )?printing, sublimation, (garment|enzyme|stone) (wash|dye)(ing)?, washing, pleating, quilting, digiti[sz]ing, heat transfers?, (lab )?testing, inspection, trucking
# A buyer gives the price of a material that it has chosen.
nominated: nominated
supplier_trades: textil, fabric, mill, zip, button, label, thread, yarn, trims, packag, logistic, freight, forward, cargo, shipping, dyeing, laundry, weaving, tessuti, lanificio, interlining
supplier_names: trims, zippers?, buttons?, labels?, threads?, mills?, logistics, freight, forwarding, packaging, dyeing
answers_itself: >-
  automatic reply, auto(matic|mated)?[ -]?(reply|response), out of (the )?office, undeliver\w+, delivery (status notification|failure|has failed), returned mail, mail delivery,
  read:, accepted:, declined:, abwesenheit\w*, réponse automatique,
  (mail|message) not delivered, failure notice, ooo
robots: no-?reply, do-?not-?reply, mailer-daemon, postmaster, newsletters?, notifications?, marketing, bounces?, news
phishes: >-
  your (\w+ )?(password|credentials), (verify|validate|confirm|re-?activate) your (account|identity|e-?mail|mailbox),
  (mailbox|account|storage|password) (\w+ ){0,3}(full|suspended|expire\w*|deactivated|locked|closed), enable (macros|content|editing), (registration|processing|tender|bidding|clearance) fee,
  beneficiary of, inheritance, lottery, you have won, (pay\w*|send|invest\w*) (\w+ ){0,3}(bitcoin|crypto\w*|gift cards?)
# Fraudsters write these, and so do buyers' portals.
portals: >-
  (click|follow) (\S+ ){0,4}to (view|access|download|see|open) (the |our )?(document|file|order|po|rfq), (log ?in|sign ?in|log ?on|log into|sign into) (\S+ ){0,6}(view|access|download|see|open), link (will )?expires?, secure (document|file|portal)
# No buyer's portal asks for the login to the factory's own mailbox.
steals: (e-?mail|webmail|mailbox|office ?365|outlook) (\w+ ){0,2}(password|credentials), (use|using|with|enter) your (\w+ )?e-?mail( id| address| account| login)? to (view|access|open|download)
is_automatic: >-
  (couldn't|could not|cannot|wasn't|was not) (be )?delivered to (the following|one or more|\S+@), (message|e-?mail) (to \S+ )?(couldn't|could not|cannot|wasn't|was not) (be )?delivered, user unknown, 55\d[ -]5\.\d\.\d+,
  (i am|i'm|i will be) (currently )?(out of (the )?office|on (\w+ )?leave|away)(?=.{0,200}(limited access|no access|for urgent|in my absence|on my return|when i return))
mail_servers: mailer-daemon, postmaster
advertises: >-
  unsubscribe, opt[ -]out, (manage|update) (your )?(\w+ )?preferences, view (this |it )?(\w+ )?in (your |a )?browser, newsletter, webinar, early[ -]bird, register (now|today), book (your|a) (\S+ )?(booth|stand|demo|call|seat),
  booths?, seo, (first|top) (page )?(of|on) google, web(site)? (re)?design, (verified|targeted) (\w+ )?(leads|buyers|contacts|e-?mails), (attendee|buyers?|importers?|e-?mail|contact) (list|database), free (trial|demo|audit|consultation),
  limited[ -]time, \d+% off, act now, click (here|below|the link), (business|unsecured) (loans?|funding), pre-?approved, (grow|boost|double|increase) your, reply (\w+ )?"?(stop|remove|no|yes)"?, esteemed (products|company), your products,
  this is an automat\w+, do not reply, verification code, (\d+[ -]minute|quick|short) (call|chat|demo), (qualified|more|new) (leads|buyers|clients), dear (friend|beneficiary|user|customer), our (software|platform|agency|solution),
  (verified|targeted|opt-in) (list|database), (list|database) of [\d,]+k? (\w+ ){0,3}(buyers|importers|brands|contacts|leads), more (rfqs|orders|[ei]nquiries|customers) (a|per|every) (month|week), \{\{?\w+\}\}?, (contacts|leads) free,
  (gold|premium|verified|featured|pro) (supplier|member(ship)?|seller|listing|plan), upgrade( now| today| your| to)?, (offer|sale|promotion) ends, (just|only|from) \S?\d+ ?(a|per|/) ?(month|mo|year), \d[\d,]*\+? (\w+ )?(buyers|brands|importers) (want|are|need|posted|looking),
  (buyers|brands|importers) (have )?(posted|are (looking|searching|waiting)), (join|subscribe|sign up) (now|today|free), unlock, buying leads, never (miss|chase|lose)
# Advertising phrases that any system's mail may end with, a portal's request too
mail_footers: unsubscribe, opt[ -]out, (manage|update) (your )?(\w+ )?preferences, view (this |it )?(\w+ )?in (your |a )?browser, click (here|below|the link), this is an automat\w+, do not reply
# Parts of a sentence that tell who is writing only when they come together
your_quote: your (\w+ )?(quotes?|quotations?|offer|prices?|pricing|costings?|figures|numbers|proposal)
past: >-
  (i|we|he|she|they|boss|team) (have |has |had |just |finally )*((?!need|wanted|wondered|hoped|attached|enclosed)\w{2,}ed|put|took|saw|seen|read|ran|got|went|shown|gave), last (week|month|\w+day), yesterday, ago, (came|come|has come) (in|through)
under_way: >-
  (in|into) (bulk )?production(?! (by|from|in|on|before|for)), (we|i) (have |had |already )*(ordered|placed|booked)(?!.{0,60}(elsewhere|another|last (year|season))), you('re| are) (now |currently )?(making|sewing|producing|cutting),
  (turned up|arrived|landed|came) (this|today|yesterday|on|last|safely), (stay|stays|remain|remains) at, (current|open|running|existing) (order|po)
we_sell: (we|our (company|factory|firm)) (also |are |is )?(make|produce|manufacture|sell|stock|weave|knit|distribute|carry|speciali[sz]\w+ in|(an? )?(\w+ )?(maker|producer|distributor|manufacturer)s? of)
supplies: >-
  fabrics?, yarns?, interlinings?, linings?, zip(per)?s?, buttons?, threads?, labels?, hang ?tags?, poly ?bags?, cartons?, hangers?, elastics?, tapes?, webbing, trims, snaps, needles, (sewing|cutting) machines?, spare parts, packaging
to_a_customer: (dear|hello|hi|attn:?|attention) (valued )?(shippers?|consignee|exporters?|purchasing|procurement)
by_subscription: (/|a|per|each|every) ?(month|mo|user|seat)
asks_for_time: (got|have|spare|worth|grab|free for|open to) (a )?\d\d[ -]?min(ute)?s?
opt_out_links: unsub\w*, opt-?_?out, remove-?me
addressing: you, yours?, yr, me, us
obliging: must, needs?, needed, have to, has to, required?, by, before, latest, no later
known: the, those
for_your_order: for (the|your)
tech_pack: tech(nical)? ?-?(packs?|files?|sheets?|drawings?), spec(ification)?s?, tp, sketch(es)?, line ?(list|sheet), size chart
reply_prefixes: re, aw, sv, antw, r, rif, res, ynt, 回复, 答复

# Around the request
greetings: hi, hello, hey, hiya, dear, good (morning|afternoon|day|evening)
closings: >-
  ((best|kind|kindest|warm|warmest|with|many) )*(regards|wishes), (thanks|thank you)( (and|&) (best )?regards| so much| again| in advance| a lot| very much)?, many thanks, (yours )?(sincerely|faithfully|truly),
  best, cheers, br, b\.?rgds, rgds, thx, warmly, all the best, saludos, cordialement, cordiali saluti, mit freundlichen grüßen, merci, mvh
footers: sent from my, get outlook for, this (e-?mail|message) (and any \w+ )?(is|are|may|contains), confidentiality notice, disclaimer
company_forms: >-
  ltd, limited, llc, inc, corp, corporation, co\., company, gmbh, plc, pty, pte, pvt, jsc, b\.v, s\.a, s\.r\.l, srl, s\.p\.a, aps, a/s, group, trading, apparel, clothing, fashions?, brands, garments, uniforms, outfitters
job_words: >-
  manager, director, buyer, merchandiser, officer, executive, assistant, coordinator, head, founder, owner, ceo, dept, department, purchas(e|ing), procurement, sourcing, production, developer, designer, team, senior, lead
fillers: >-
  is, are, was, be, will, would, should, of, about, around, approx(imately|\.)?, roughly, only, just, now, at, to, the, our, no\.?, nr\.?, number, num, n°, circa, ca\.?, abt, say, maybe, probably, there, here, under, below, max(imum)?, near, for (it|this|these|that)
and_words: and, or, plus, vs\.?, versus, then, also, as well as
every_style: all, both, every(thing)?, each (style|item|model|one), (per|whole) (style|group|range|order), across, together, overall, in total, grand total, general
in_order: respectively

# Style refs
style_labels: >-
  (style|model|article|design|item|product|art\.?|sty|st\.|mod\.)s?( ?(code|ref(erence)?|id|name))?, (our |the )?ref(erence)?s?, codes?, skus?, s/n, artikel, modello, modelo, 品番, 款号
other_numbers: >-
  p\.? ?o\.?( box)?, purchase order, order (no|number|ref|id|#), sales order, invoice, inv, pi, (rfq|rfp|tender|[ei]nquiry|request|quotation|quote|bid|case|ticket|contract|project) ?(no|number|ref(erence)?|id|#),
  tender, your (quotation|quote|ref), (vendor|supplier|customer|account|tax|vat|hs|hts|tariff|zip|post|postal|area|promo|tracking|dial) ?(code|id|no|number|ref)?(?=\W{1,3}\w*\d{4}), awb, tel, telephone, phone, mob(ile)?, cell, fax, whatsapp, wechat, ext, call (me|us) (on|at),
  (fabric|material|yarn|lining|thread|zipper|button|trim|label|colou?r|mill|shade|wash|print|artwork) (code|ref(erence)?|art(icle)?|no|quality), quality, pantone, pms, ykk, iso, astm, aatcc, standard, suite, room, unit(?= \d), booth, flight, rn, lot,
  (vendor|factory|facility|customer|client|account|member(ship)?|buyer|company|registration|licen[cs]e|certificate|cert|audit|report|event|requisition|dept|department|store|portal|user|login|meeting|job|budget|tax|vat) ?(code|id|no|number|#), supplier (code|id|no|number|#),
  (as|are) (vendor|supplier), cost cent(er|re), eori, duns, gln, ean, upc, barcode, sedex, (purchase )?requisition, pr(?= \d), passcode, container, stand(?= [a-z]?\d), hall
# Laws and standards, whose numbers follow them
rules: regulations?, directives?, decree, circular, reach(?= \(?e[uc]| \d+/), prop(osition)?(?= 65), as/nzs, gb/t, jis(?= ), tcvn, qcvn, 16 cfr( part)?
# An unlabelled code after one of these, or after a maker's name that follows it, is that thing's.
other_things: fabrics?, cloth, yarn, interlining, certifi(ed|cates?|cation), grade, class, postcode, road, highway, plot, gate, building
no_refs: >-
  (po|inv|rfq|rfp|quo|enq|tender|awb|vat|mst|tel|aql|upf|spf|pms|ral|ykk|no|rev|ver|week|covid|size|usd|eur|vnd|thb|gbp)[-/._]?\d[-/._\d]*, (wk|cw|kw|ne|nm|tex|tkt)\d\d(/\d)?, qt?-?20\d\d-\d+,
  (po|rfq|rfp|inv)[-/].*, (iso|iec|din|astm|aatcc|ansi|nfpa|jis|tcvn|cfr|oeko-?tex|nzs)[-/]?[dftl]?\d{3,5}([-/.]\w{1,4})?, sa-?8000, (ss|aw|fw|sp|su|fa|ho|fy|pf|s/s|a/w|f/w|q[1-4])[-/]?(20)?[2-3]\d([-/](20)?[2-3]\d)?,
  (spring|summer|fall|autumn|winter|holiday|resort|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[-/]?\d+, \d\d-\d{4}-?(tcx|tpx|tpg), ([a-z]?\d+x)+\d+[a-z]*, ([2-6]?x*[sml]|\d{1,2}[ymt])([-/]([2-6]?x*[sml]|\d{1,2}[ymt]))+, (cvc|tc|tr)\d\d/\d\d, [bd]2[bc], co2, h2o,
  \d{1,4}/((19|20)\d\d/)?(nđ|nd|tt|qđ|qd|qh|cv|hđ|hd|yc|tb)\w{0,4}(-\w+)?, \d{2,4}/\d{1,4}/(ec|eu|eec),
  super-?1\d0s?, [wl][2-4]\d([-/x][wl]?[2-4]\d)+, w[2-4]\dl[23]\d, (grs|rcs|ocs|gots|bsci|wrap(?=-?\d{5}))[-/]?\d[-/\d]*, ris-?3279(-tom)?, q[1-4][-/]?20\d\d,
  \d\d?/f, [2-3]\d(ss|aw|fw), qt?-\d\d-\d{3,}
# These are refs only where they are labelled as a style, or are known from the client or a file's name.
doubtful_refs: (en|bs|gb|tis|std)\d{3,5}(-\d\d?)?, (pi|qt|ext)[-/]?\d[-/\d]*
not_style_files: img, image, dsc\w?, pxl, scan, photo, pic, picture, screenshot, doc, document, file, attachment, whatsapp, z(?=\d{8}), s(?=__), page, untitled, book, sheet
file_words: tech ?-?packs?, tp, specs?, bom, pom, v\d+, rev\w?, final, front, back, sketch, measurements?, size, chart, copy, rfq, style
compared: >-
  (same|similar|identical) (\w+ ){0,3}(as|to), based on, like, unlike, (version|update|variation|variant|successor|evolution) (of|to), replac(es|ing|ement for), instead of, rather than, not, last (year|season)('s)?, previous(ly)?, old, former(ly)?,
  (ignore|forget|disregard|cancel|skip|except)( about)?, (block|fit|body|fabric|pattern) (of|from|as), (made|did|produced|quoted)( for us)?, (thanks|thank you|received) (\w+ ){0,3}(quote|quotation|prices?|samples?) (for|on|of)
dropped: >-
  (is |was |has been |is now )?(cancell?ed|dropped|on hold|closed|settled|approved|confirmed|fine|done|finished|sold|selling|arrived|shipped), (which |that )?you (made|did|produced|quoted), (from )?last (year|season), block, as (a )?reference

# Quantities
quantity_labels: >-
  q'?ty, qnty, quantit(y|ies), volumes?, units, pcs, pieces, (order|run|buy)( size)?, total, tiers?, (price )?breaks?, options? \w, moq,
  ttl, tot\.?, sum
quantity_hints: >-
  for, at, on, x, need, needs, want, order(ing)?, buy, take, make, produce, do, would, thinking, with, quote, price, cost, between, from, say, maybe, about, around, approx\.?, roughly, it'?s, its, make that
order_verbs: for, needs?, wants?, order(ing)?, buy, take, make, produce, do, quote, price, cost, thinking, like
further_tiers: >-
  (what|how) about, (prices?|costs?|charge|drops?|falls?|be|come down|look like|also|again|and|same)( to)? (at|for|on), if (we|i) (\w+ )?(go|went|take|took|order(ed)?|did|do|buy|bought)( up)?
pieces: pcs?, pces?, pieces?, pzs?, units?, garments?, nos, sets?, pairs?, prs, ea, items, stk, stück, 件, 枚, unit(ie|e|é)s, unidades, piezas, pezzi, pièces
dozens: dozens?, doz, dzn?s?
thousands: k, thousand
hundreds: hundred
and_a_half: and a half
ten_thousands: 万
millions: million, mio
roughly_many: few, several, couple( of)?, some, many, half( a)?, odd
numeral_links: and
clock_words: '[ap]\.?m\.?, o''clock, cet, cest, gmt, utc, [ep][sd]t, bst, ict, jst, kst, aest'
measures: >-
  gsm, g/m2?, g/m², gr?, grams?, gms?, oz, kgs?, lbs?, tons?, mm, cms?, m, mtrs?, met(er|re)s?, yds?, yards?, inch(es)?, denier, den, d, t, s, gg, ne, tex, l, ligne, spi, stitches, ply, wales?, f, fp, fill, cuin,
  (working |business )?days?, weeks?, wks?, months?, years?, yrs?, hours?, hrs?, min(ute)?s?, am, pm, h, st, nd, rd, th, percent, cents?, cartons?, ctns?, boxes, rolls?, cbm, gp, hc, hq, ft, xl, mb, kb, degrees?, c, washes, cycles,
  stores?, shops?, doors, outlets, branches, locations, hotels, schools, staff, employees, people, workers, students, followers, customers, pages?, styles?, colou?r(way)?s?, sizes?, skus, (\w+ )?samples?, protos?, swatches, tcx, tpx, tpg,
  members, subscribers, clients, guests, players, runners, riders, athletes, volunteers, pupils, children(?![' ]\w), attendees, participants, stockists, retailers, accounts, gyms, studios, clubs, restaurants, rooms, beds, countries, reviews, sq ?(ft|m), sqm, km, miles
# A bare number in a clause with one of these is not an order.
other_figures: weights?, gsm, counts?, density, chest, length, width, height, team, staff, headcount, score, level, founded, established
still_open: tb[acd], to (follow|come|be \w+), not, pending, open, later, unknown, undecided
streets: road, rd, street, st, avenue, ave, lane, drive, boulevard, blvd, way, highway, place, square
not_ordered_before: >-
  samples?, protos?, size set, last (year|season|time|order), previous(ly)?, (we|they) (\w+ )?(sold|bought|ordered|did), annual(ly)?, yearly, (each|per|a) year, capacity, pack(ed|ing|s)?( in| by| of)?, cartons?( of)?,
  instead of, rather than, not, (down|up) from, originally, (repeats?|re-?orders?)( \w+){0,4}, (could|may|might) (grow|go|rise|reach|increase)( \w+)?, your (moq|minimum), (drops?|shipments?|lots|deliveries) of, sizes?, waist, since, tolerance,
  (current|present|other|previous|old) (supplier|factory|vendor)('s)?( (moq|minimum|wants|needs|requires|asks for))?,
  forecast(ed|s)?, (annual|yearly) (volume|demand|usage|qty|quantity), projected, projection, potential(ly)?
not_ordered_after: >-
  (per|/|a|in a|in one|to a|in each|each) ?(export |master |inner )?(carton|ctn|box|polybag|bag|pack|pallet|year|annum|month|week|day|store|drop), annually, yearly, (for|as|of) (\S+ ){0,2}(samples?|sampling|approval|testing|fitting), last (year|season|time),
  (of )?((metal|plastic|woven|care|spare|main) )?(buttons|zippers|zips|hang ?tags|labels|snaps|rivets|eyelets|polybags|hangers) ?(?=[,.;)\n]|$|and|per|each|for)
samples: >-
  ((salesm[ae]n('?s)?|sales|pp|pre-?production|production|fit|photo( ?shoot)?|proto|size[ -]set|top|shipment|shipping|development|counter|approval|showroom|marketing|press|test(ing)?|gold seal|sealed|free|extra) ){0,3}samples?,
  sms, pps, proto(type)?s?
# After these, the samples begin a new clause: "3,000 pcs samples needed first".
sample_clauses: is, are, to, will, must, should, needed, required, first, attached, included, approval, by, before, due, :, \d
fibres: cotton, ctn, poly\w*, pes, viscose, rayon, modal, nylon, spandex, elastane, lycra, wool, linen, acrylic, cvc, t/?c, blend, fleece, jersey, piqu[eé], twill, terry, poplin, recycled, organic
deliveries: >-
  (\d|two|three|four|five|six|several|split|separate|monthly|staggered) (\w+ )?(drops|deliveries|shipments|lots|batches|phases|instal?lments|call-?offs), (drops|deliveries|shipments) ?:
one_delivery: >-
  (first|second|third|1st|2nd|3rd|next) (drop|delivery|shipment|lot|batch|phase), (drop|delivery|shipment|lot|batch|phase) #?[1-9](?=[ ]?[:;=(–-]| (is|of|qty|quantity))
corrections: >-
  correction, corrected, make (that|it), sorry, oops, i meant?, scratch that, actually, on second thoughts?, should (be|read|have been), (chang|revis|amend|updat|increas|reduc)(e|ed)( \w+){0,3} to,
  (revised|updated|new|final) (qty|quantity), (qty|quantity) is now, update ?:
per_colour: (in|for) each of (the )?\w+ colou?r(way)?s, x ?\d colou?r(way)?s, colou?r(way)?s x, (per|each|/|a|in each|of each|for each|every) ?(colou?r(way)?|col|clr|shade), (colou?r(way)?) each
per_size: (per|each|/|in each|of each|for each) ?size
each: each, apiece, (per|/) ?(style|model|design|item)
totals: total(ling)?, altogether, in all, combined, overall, split, break ?down, of which, ttl, tot\.?, sum
evenly: even(ly)?, equal(ly)?, half, 50 ?[/:-] ?50
the_rest: rest, remainder, remaining, balance
# Who or where a part of one order is for
order_parts: (wo)?men('?s)?, ladies, (fe)?male, kids, adults?, boys, girls, uk, usa?, eu, europe, canada, australia, japan
range_words: to, up to, max(imum)?
range_openers: between
size_labels: ratio, size (ratio|break ?down|split|curve|run)
garments: >-
  t-?shirts?, tee ?shirts?, tees?, polo shirts?, polos?, (sweat|over|under)?shirts?, shirtdress(es)?, blouses?, tops?, tanks?, camis?(oles?)?, tunics?, hoodies?, hoody, sweaters?, jumpers?, pullovers?, cardigans?, crewnecks?, fleeces?(?! (fabric|lining|lined)),
  jackets?, blazers?, (rain|over|trench|waist)?coats?, parkas?, anoraks?, bombers?, puffers?, windbreakers?, gilets?, vests?, (track|jump|boiler|swim|body|play)?suits?, (sun)?dress(es)?, gowns?, skirts?, (sweat)?pants?, trousers?, jeans?, chinos?,
  (board)?shorts, joggers?, leggings?, overalls, coveralls?, dungarees, rompers?, onesies?, p[ay]jamas?, robes?, kimonos?, kaftans?, bikinis?, bras?, briefs, boxers, aprons?, uniforms?, scrubs, jerseys, caps, hats, totes?
plain_words: >-
  an?, the, this, that, these, those, our, your, my, their, its?, it's, new, for, of, on, in, at, to, with, and, or, but, is, are, be, as, per, by, from, we, i, you, they, please, pls, kindly, quote, need, want, make, cost, price, rfq, re, pcs, units, pieces,
  style, model, item, code, some, one, two, three, first, second, third, last, also, if, all, each, only, both, no, not, see, same, total, about, request, [ei]nquiry, quotation, costing, have, has, will, can, would, core, pricing, attached, following, produc(e|ing), making, manufactur(e|ing), sourcing, buy, order

# Colours
colour_labels: colou?r(way)?s?, shades?, clrs?, col\.
colours: >-
  black, white, off-?white, navy, blue, red, green, gr[ae]y, yellow, pink, purple, brown, beige, khaki, olive, ecru, ivory, burgundy, maroon, teal, charcoal, taupe, lilac, lavender, turquoise, fuchsia, magenta, orange, anthracite, mauve, bordeaux, terracotta, oatmeal, violet, cream
doubtful_colours: >-
  natural, stone, sand, rust, sage, wine, mint, camel, tan, coral, mustard, gold, silver, indigo, forest, blush, rose, peach, plum, chocolate, mocha, coffee, slate, sky, aqua, lime, lemon, cobalt, emerald, champagne, merlot, bone, oat, moss, clay, graphite, ink, midnight, nude, berry, ochre, petrol, royal, heather, chalk, cognac, espresso,
  tobacco, caramel, toffee, cinnamon, copper, bronze, amber, honey, saffron, butter, vanilla, almond, biscuit, mushroom, putty, pebble, ash, smoke, pewter, gunmetal, onyx, pearl, oyster,
  aubergine, oxblood, claret, crimson, scarlet, cherry, ruby, raspberry, salmon, apricot, tangerine, pistachio, jade, pine, fern, seafoam, azure, cyan, sapphire, periwinkle, cornflower, chestnut, walnut, sienna
shades: >-
  light, dark, deep, pale, bright, dusty, washed, faded, vintage, heather(ed)?, melange, off, optic(al)?, jet, royal, sky, baby, powder, bottle, forest, army, military, hunter, kelly, emerald, olive, sage, mint, navy, midnight, french, hot, burnt, brick, wine, charcoal, slate, steel, ice, cobalt, mid, neon, hi-?vis, soft, dusky, moss, chocolate, lt\.?, dk\.?,
  sax, cornflower, electric, petrol, marine, cherry, lime, lemon, pastel, blush,
  fluo(ro|rescent)?
shade_endings: marl, melange, mélange, heather
cloth_patterns: stripes?, checks?, plaid, gingham
unwanted: no(?![.:]), not, except, without, instead of, rather than
colour_leads: in, all
colour_links: and, or, in, x, of, for, half, the rest, rest, balance, qty, quantity
undecided: tb[acd], n/?a, to be \w+, not, pending, assorted, various, open, later, unknown, attached, below, follows?, split, even(ly)?, equal(ly)?, ratio, sizes?, fabric, target, ship\w*, delivery, etd, qty, quantity, option, tier, thanks, solid, pantone, packing, order, mixed, any, see, refer, still, yet, listed, multi(ple)?, several, standard, original, up to you
trims: >-
  logos?, prints?, printing, embroider\w+, zip(per)?s?, buttons?, threads?, stitch\w*, lining, piping, trims?, labels?, hardware, tapes?, stripes?, tipping, collars?, cuffs?, draw ?(cord|string)s?, snaps?, rivets?, text, lettering, badges?, hangers?, binding, contrast,
  wash(ed)?, friday, seal, tag, list, light, card, river, sea, street, road, highlighted, marked, comments?, mr\.?, mrs\.?, ms\.?

# Prices and terms
targets: >-
  target(ing|ed)?( (unit |buying |fob )?(price|cost|fob))?s?, tgt, tp, t/p, budget(ed)?, (hope|hoped|desired|expected|wish|ideal|goal|maximum|max|ceiling|buying|aim) (price|cost), (land|come in|be|stay|keep it|get it|get|hit) (it )?(on|at|under|below|around|within|to),
  (aiming|hoping|looking) (for|at|to pay), (can|could|to|will) pay, (no|not) (more than|exceed|above|over), ceiling, need to hit, ideally, price point, under, below, max(imum)?,
  (price|cost) (idea|expectation|indication|limit|goal|level|in mind)s?, idea of (the )?price, (indicative|guide|acceptable|workable) price, (expect|want|like|prepared|willing) to (pay|spend), at most, (need|want) (it|them|this) (at|for)
other_prices: >-
  retail(s|ing)?( price)?, rrp, msrp, srp, (sell|sells|selling|sold)( price| it| them)?, last (year|season|time|order), (paid|paying), current(ly)?, previous(ly)?, you quoted, was, sample (fee|charge|cost)s?, (fabric|trim|freight|test\w*) (price|cost|is|costs|at), total (budget|value), order value, penalty, turnover, deposit
extra_costs: freight, dut(y|ies), fees?, commission, courier, postage, shipping, surcharge, upcharge, extra, more(?! than), less(?! than), charg(es|ed), quoted, offered, costs us, margin, competitors?, fined?, deduct\w*, suppliers?, (another|other|present|actual) (factory|vendor), (in|at) (our|the) (shops?|stores?), customers? (buy|pay)s?, online
price_tails: retail, rrp, in total, total, for (the )?(whole|entire|samples?)
per: per, /, a, an, each
currency_leads: (quot(e|es|ed|ation)|pric(e|es|ed|ing)|offers?|costs?|costing|invoic(e|ed|ing)|pay(ment)?|bill(ed|ing)?|everything|all)( \S+){0,6} in, currency( (is|should be|will be))?
negations: >-
  not?, don't, do not, never, no longer, no need for, used to, instead of, rather than, previously, last (time|year|season), usually, normally, (chang|switch|mov)\w+ from, can't, cannot, until now, in the past
ports: >-
  hai ?phong, ho chi minh( city)?, hcmc?, saigon, cat lai, da ?nang, ha ?noi, cai mep, viet ?nam, bangkok, laem chabang, rotterdam, hamburg, antwerp, felixstowe, southampton, los angeles, long beach, new york, sydney, melbourne, tokyo, busan, singapore
# Terms that Brain does not price by itself, and passes on in the buyer's words
payment_terms: >-
  (payment( terms?)?|terms of payment) ?:, (payment|pay|paid|terms)( \S+){0,5} \d{1,3} ?(% ?)?(days? (net|after|from|end|eom)|in advance|upfront), (payment|we pay)( \S+){0,4} \d{1,3} ?(days?|%),
  net[ -]?(7|10|14|15|30|45|60|75|90|120)(?![\d.]\d|\d| ?(g|kg|cm|pc)), \d{1,3} days?'? (net|eom|credit|(after|from) (the )?(b/?l|invoice)), l/c(?! (logo|print|emb)), letter of credit, t/t, d/[pa] (at sight|\d+ days),
  (by|via|irrevocable|confirmed|sight|payment( \S+){0,3}) (lc|tt)(?![-/]?\d), (lc|tt) (at sight|\d+ ?(days|%)|in advance|payment|terms|deposit), open account, cash (against documents|on delivery),
  \d{1,3} ?% (\w+ )?(deposit|advance|down ?payment|upfront), (deposit|down ?payment)( of| is|:)? \d{1,3} ?%, no deposit
buyer_materials: >-
  cmt(?![-/]?\d), cmpt?(?![-/]?\d), cm (basis|price|only), cut[,]? make[,]? (and |& )?trim, cut (and|&) (make|sew) (only|basis|price), (labou?r|making|sewing) (only|(cost|charge|price) only), free[ -]issue\w*,
  (buyer|customer|client)('s)?[ -](supplied|provided|own fabric), (supplied|provided|furnished|consigned) by (us|ourselves|(the )?(buyer|customer|client)), our own (fabrics?|cloth|materials?|trims),
  (we|i)('ll| will| would| can| shall)? (supply|provide|send you|ship you|deliver)( \w+){0,3} (fabrics?|cloth|materials?|trims|labels|zippers|buttons)(?! (swatch|sample|spec|detail|ref|code|info)), (fabrics?|cloth) (is |will be |comes? )?from us
delivery_places: >-
  (deliver\w*|ship\w*|truck\w*|send|sent|bring)( \S+){0,5} (to|at|into) (\S+ ){0,5}(warehouses?|dc|distribution cent(er|re)|depot|premises), (deliver to|delivery (address|place|point)|place of delivery|ship[ -]to) ?:,
  (local|domestic|door[ -]to[ -]door) delivery, deliver(y|ed)? (to|in|within) (hai ?phong|ho chi minh|hcmc?|saigon|da ?nang|ha ?noi|binh duong|dong nai|viet ?nam|bangkok)

# Dates
quote_dates: >-
  quot(e|es|ing|ation|ations), pric(e|es|ing), cost(s|ing|ings)?, offers?, bids?, estimate, rates?, answer, reply, respon(d|se|ses), revert, feedback, (get|come) (\w+ )?back, hear (back|from you), submi(t|ssions?), closing date, closes, proposals?, figures, numbers, let (me|us) know
vague_quote_dates: deadline, due, (need|have|want|send|like) (it|them|this|these|that), by, before, within, latest
ship_dates: >-
  ship(s|ped|ping|ment|ments)?, etd, ex[ -]?(factory|fty|fac|works date|mill), x-?(factory|fty), exf, xf, crd, deliver(y|ies|ed)?, del\., dispatch(ed)?, despatch(ed)?, sail(s|ing)?, on board, on the water, (goods|cargo|order) (\w+ ){0,3}ready, hand-?over, leave (the |your )?(factory|port|vietnam), fob date, (need|want) (the )?(goods|garments|bulk),
  bulk(?= (by|before|on)),
  depart(s|ure|ing)?(?! (lounge|of my)), (leav(e|es|ing)|exit(s|ing)?|out of|out from) (the |your )?(factory|port|plant|premises|vietnam|thailand|hai ?phong), (factory|plant) (exit|out), (ready|available) (for|to) (collect(ion)?|pick[ -]?up|load(ing)?), pick[ -]?up( date)?,
  (loading|stuffing|vessel|ready|completion|collection) date, (be|get) (loaded|collected|picked up), (forwarder|truck) (\w+ )?(collects?|picks? up), hand(ed)? over, (production|bulk|goods) (\w+ ){0,2}(finished|completed?),
  ship(ping|ment)? window( opens| starts)?, cancel date,
  vessel, embark\w*,
  be (finished|completed)
other_dates: >-
  in[ -]?stores?( date| delivery)?, (deliver\w*|arriv\w+|be|them|goods) (\w+ )?(to|in|at|into) (our |the )?(\w+ )?(warehouse|dc|stores?|shops?), in[ -](dc|warehouse), eta, arriv\w+, launch\w*, on (the )?(shelf|shelves|floor), floor ?set, on sale, go live,
  (samples?|protos?|lab ?dips?|tech ?packs?|fabric|artwork|po)( \w+){0,3} (by|on|due|before|ready|follow|date|deadline|delivery|ship\w*), away, on (leave|holiday|vacation), out of (the )?office, closed, meeting, visit\w*, event, valid\w*, dated, sent, (e-?mail|call|letter) (of|on), spoke, met, (place|confirm|issue) (the |an |our )?(order|po), instead of, not(?! later| after), was,
  (goods|garments|bulk|them) (in|at) \w+( \w+)?(?= (by|before|on)),
  (range|line|buy(ing)?|board|budget|design|cost(ing)?|price) (review|meeting|presentation|sign-?off)s?, review is, (trade ?)?(show|fair) (is|opens|starts), photo ?shoot, (i|we) (fly|travel|present|decide), (my|our) (flight|trip|departure)
date_leads: by, before, until, till, on, than, latest, due, deadline, eod, cob, this, for, date, within, etd
time_limits: after, later than, until, till
consequences: so, therefore, hence, but, which means
deadline_labels: deadline, due date, last (day|date), closing
wants_answer: (is|would be|will be) (fine|ok|okay|good|great) for (the |your )?(quot\w+|prices?|costings?|offer), is (the |our )?deadline for (the |your )?(quot\w+|prices?|offers?)
today: today, tonight
day_end: eod, cob, end of (the )?(business |working )?day, close of (business|play)
tomorrow: tomorrow, tmrw?
day_after_tomorrow: day after tomorrow
week_end: end of (the |this )?week, eow, (by|within) this week
next_week_end: end of next week
week_later: week(?! \d)
next_week: next week
this_week: this week
next: next
within: within( the next)?, in( the next)?
days: days?
working_days: (working|business) days?
weeks: weeks?
hours: hours, hrs
counted_from: (after|from|of|upon) (?!today|now)\w+
month_parts: early, mid(dle)?( of)?, late, end( of)?, beginning of, start of, (first|second|third|last|1st|2nd) (week|half) of, in, by, during
vague_dates: (week|wk|cw) ?\d\d?, (early |end of |sometime )?next (week|month)
month_end: end of (the |this )?month, (this )?month[ -]end, eom
day_words: the
year_words: ad
seasons: spring(/| |-)summer, (autumn|fall)(/| |-)winter, pre-?(fall|spring), spring, summer, autumn, fall, winter, holiday, resort, cruise, ss, aw, fw, s/s, a/w, f/w

# Table columns; a heading is of the first kind that it matches
column_material: placement, consumption, usage, tolerance, pom, component, position
column_target: target, tgt, budget, tp
column_ship: etd, ship\w*, ex[ -]?(factory|fty), x-?fty, delivery
column_other: >-
  rrp, retail, msrp, amount, value, samples?, (fabric|colou?r|hs|material) (code|ref), po, last, annual, carton, ratio,
  (previous|prev\.?|old|base|similar|former) (style|model|ref|article), (vendor|supplier|factory|customer) (code|id|no|number), supplier, vendor, order (no|number|id|ref|date)
column_colour: colou?r(way)?s?, shade
column_quantity: q'?ty, quantit(y|ies), units, pcs, pieces, volume, dozens?, doz, tier, option, moq, order, buy
column_total: total, ttl, tot\.?, sum
column_description: description, desc, name, garment, type
column_ref: style, model, article, art, design, ref(erence)?
column_weak_ref: code, item, product, sku
column_size: sizes?
column_price: price, fob, cost
column_unit: unit, uom, unit of measure
column_row_number: no\.?, \#, s/n
column_tails: no\.?, number, \#, code, name, price, date, ref\.?, fob
ditto: ditto, same( as above)?, as above, ["〃]
# Beside a column of styles these do not mark a list of materials.
column_supply: uom, supplier
column_style: styles?
in_thousands: "'000s?, \\(000s?\\), (in )?thousands, \\(k\\), k ?pcs"

file_sharing: >-
  we\.tl, wetransfer\.com, dropbox\.com, drive\.google\.com, docs\.google\.com, 1drv\.ms, onedrive\.live\.com, sharepoint\.com, box\.com, mega\.nz, swisstransfer\.com, hightail\.com, icloud\.com/\w+, pan\.baidu\.com, fshare\.vn, gigafile\.nu

# Lists that each stand for a value. Monday is weekday 0.
months:
  1: jan(uary)?
  2: feb(ruary)?
  3: mar(ch)?
  4: apr(il)?
  5: may
  6: june?
  7: july?
  8: aug(ust)?
  9: sep(t|tember)?
  10: oct(ober)?
  11: nov(ember)?
  12: dec(ember)?
weekdays:
  0: mon(day)?
  1: tue(s|sday)?
  2: wed(nesday)?
  3: thu(rs?|rsday)?
  4: fri(day)?
  5: saturday
  6: sunday
small_numbers:
  1: one|an?
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
numerals: {
  1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen,
  15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
powers: {100: hundred, 1000: thousand}
currencies:
  USD: usd, us ?\$, \$, u\.?s\.? dollars?, american dollars?, dollars?, bucks
  EUR: eur, €, euros?
  GBP: gbp, £, (british |uk )?pounds?( sterling)?, sterling, quid
  JPY: jpy, ¥, (japanese )?yen, 円
  CNY: cny, rmb, renminbi, (chinese )?yuan
  VND: vnd, vnđ, ₫, (viet ?nam(ese)? )?dong
  THB: thb, ฿, (thai )?baht
  AUD: aud, au?\$, australian dollars?
  CAD: cad, ca?\$, canadian dollars?
  NZD: nzd, nz\$, new zealand dollars?
  SGD: sgd, sg?\$, singapore dollars?
  HKD: hkd, hk\$, hong kong dollars?
  KRW: krw, ₩, korean won
  INR: inr, ₹, indian rupees?
  CHF: chf, swiss francs?
  SEK: sek
  NOK: nok
  DKK: dkk
  PLN: pln
  AED: aed
  ZAR: zar
  MYR: myr
incoterms:
  EXW: exw, ex[ -]?works(?! date), ex[ -]?factory(?= (price|basis|terms))
  FCA: fca, free carrier
  FOB: fob(?! date), f\.o\.b\.?, free on board
  CFR: cfr(?! ?(part )?\d), c ?& ?f, cnf, cost and freight
  CPT: cpt
  CIF: cif, c\.i\.f\.?
  CIP: cip
  DAP: dap, ddu, delivered at place
  DDP: ddp, ldp, (delivered|landed)[,]? duty paid
