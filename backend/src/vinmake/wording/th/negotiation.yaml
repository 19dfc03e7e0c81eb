negotiation.number_taken: เลขที่ใบเสนอราคา {number} เป็นของ {client} อยู่แล้ว
