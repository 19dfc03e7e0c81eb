# Invented workflows of a factory's own, each with five examples and other ways to ask for it. Model-labelled.
order-samples:
  description: Order samples of a style
  examples:
    - make three samples of this style
    - order a proto sample
    - we need fit samples for the jacket
    - ask the sample room for a size set
    - get salesman samples sewn
  messages:
    - {text: can we get 2 samples made of WF-3391, style_ref: WF-3391}
    - {text: sample order for tk8820 please, style_ref: TK8820}
    - the buyer wants a fit sample of the coat
    - have the sample room sew one in size M
    - need a PP sample by Friday
    - request samples for the hoodie
    - order five samples
    - {text: làm 2 áo mẫu cho mã LV-2208, style_ref: LV-2208}
book-shipment:
  description: Book sea or air freight for an order
  examples:
    - book a container for this order
    - arrange the shipment to Hamburg
    - reserve space on next week's vessel
    - we need air freight for the late cartons
    - ask the forwarder for a booking
  messages:
    - book a 40ft container to Felixstowe
    - {text: arrange sea freight for WF-3391, style_ref: WF-3391}
    - get us space on a ship to New York
    - can you book the shipment for Wrenfield
    - need a forwarder booking for 300 cartons
    - ship these by air next week
    - container booking pls
    - organise freight for the coat order
packing-list:
  description: Draw up the packing list of an order
  examples:
    - make the packing list for this order
    - how should these be packed into cartons
    - prepare the carton breakdown
    - packing list for the polo shipment
    - list the cartons with sizes and weights
  messages:
    - {text: I need a packing list for WF-3391, style_ref: WF-3391}
    - draw up the packing list
    - {text: create packing list tk8820, style_ref: TK8820}
    - carton list for the Wrenfield shipment
    - work out the cartons and weights for this order
    - generate a packing list please
    - pakcing list for the coats
    - can you do the carton breakdown by size
request-leave:
  description: Ask for days off
  examples:
    - I want to take Friday off
    - request annual leave for next week
    - book two days of holiday
    - apply for sick leave
    - I need a day off tomorrow
  messages:
    - can I have Monday off
    - put in a leave request for 3 days
    - I'd like to take vacation in April
    - apply for leave
    - I'm sick and need the day off
    - book my annual holiday
    - request time off for my wedding
    - taking next Thursday off
report-breakdown:
  description: Report a broken machine to maintenance
  examples:
    - the machine on line 2 is broken
    - call a mechanic for the overlock
    - report a fault with the cutter
    - the boiler has stopped working
    - open a maintenance ticket
  messages:
    - buttonhole machine is down on line 5
    - we need a mechanic at the pressing station
    - log a breakdown for the fusing machine
    - the flatlock keeps jamming so send maintenance
    - raise a repair ticket
    - sewing machine 14 not working
    - cutter broke again
    - report a broken iron
book-inspection:
  description: Schedule a quality inspection
  examples:
    - book the final inspection for this order
    - schedule an inline QC check
    - we need an inspector on Tuesday
    - arrange the AQL inspection
    - set a date for the quality audit of the jackets
  messages:
    - {text: schedule final inspection for WF-3391, style_ref: WF-3391}
    - can QC come and inspect the coats on Monday
    - book an inspector
    - set up a pre-shipment inspection
    - {text: arrange a quality check for tk8820, style_ref: TK8820}
    - inspection booking for Wrenfield
    - need an AQL check next week
    - plan the inline inspection
check-stock:
  description: Tell how much of a material is in the warehouse
  examples:
    - how much navy twill is in stock
    - check the warehouse for black zips
    - do we have any interlining left
    - stock level of white thread
    - what is our inventory of polybags
  messages:
    - how many buttons do we have in stock
    - is there any grey fleece left in the warehouse
    - check stock of elastic
    - inventory of care labels
    - do we still have red rib in store
    - what's the stock of cartons
    - how much denim is on hand
    - warehouse balance for lining
lab-dip:
  description: Request lab dips from the dye house
  examples:
    - request lab dips for this style
    - ask the mill for a lab dip in navy
    - we need colour swatches dyed for approval
    - order new lab dips
    - send the pantone to the dye house for matching
  messages:
    - {text: get lab dips for WF-3391, style_ref: WF-3391}
    - lab dip request for olive and rust
    - have the dye house match this colour
    - need labdips for the coat
    - can you order a lab dip in burgundy
    - ask for another round of lab dips
    - {text: colour matching swatches for tk8820, style_ref: TK8820}
    - raise a lab dip for Wrenfield
carbon-footprint:
  description: Estimate a garment's carbon footprint
  examples:
    - what is the carbon footprint of this style
    - estimate the CO2 per garment
    - calculate emissions for the hoodie
    - how green is this jacket
    - make a sustainability score for the order
  messages:
    - {text: carbon footprint for WF-3391, style_ref: WF-3391}
    - how much CO2 does the coat produce
    - {text: work out the emissions of tk8820, style_ref: TK8820}
    - buyer wants the environmental impact of the tee
    - calculate the footprint per piece
    - sustainability rating for this style
    - estimate greenhouse gas for the order
    - co2 estimate pls
raise-invoice:
  description: Issue an invoice to a client
  examples:
    - invoice the client for this order
    - raise a commercial invoice
    - bill the buyer for the deposit
    - make a proforma invoice
    - issue the final invoice for the shipment
  messages:
    - create an invoice for Wrenfield
    - send Haneul a bill for the 30% deposit
    - {text: invoice WF-3391, style_ref: WF-3391}
    - need a proforma invoice for the coats
    - prepare the commercial invoice
    - can you bill them for the samples
    - generate invoice
    - draft the invoice for last week's shipment
care-label:
  description: Write the care label of a style
  examples:
    - write the care label for this style
    - what washing symbols go on the label
    - draft the wash instructions
    - make the care and content label text
    - translate the care label into French
  messages:
    - {text: care label for WF-3391, style_ref: WF-3391}
    - create the washing instructions for the coat
    - {text: need care label wording for tk8820, style_ref: TK8820}
    - which laundry symbols should we print
    - generate the wash care text
    - draft a care label in German
    - do the content label for the tee
    - prepare care instructions
plan-line:
  description: Xếp lịch sản xuất cho chuyền may
  examples:
    - xếp chuyền cho đơn này
    - lên lịch sản xuất tuần sau
    - chuyền nào còn trống
    - đưa mã này vào kế hoạch chuyền 3
    - จัดไลน์เย็บให้ออเดอร์นี้
  messages:
    - {text: xếp lịch chuyền cho mã LV-2208, style_ref: LV-2208}
    - len ke hoach san xuat thang sau
    - chuyền 5 tuần sau có trống không
    - xep chuyen cho ao blazer
    - cho đơn Wrenfield vào chuyền 2
    - lập lịch sản xuất cho đơn mới
    - จัดไลน์เย็บอาทิตย์หน้า
    - {text: sắp chuyền may cho tk8820, style_ref: TK8820}
