card.letter: Letter
workflow.write-to-buyer: Ask the buyer, or decline a request
action.ask_buyer: Ask the buyer
action.release: Pass to merchandisers
action.letter.approve: Approve letter
action.letter.discard: Send nothing
letter.subject: Your enquiry to {company}
letter.ask.opening: Thank you for your enquiry. So that we can give you an exact price, could you help us with the following?
letter.ask.closing: We will send our quotation as soon as we have your answer.
letter.decline.opening: 'Thank you for thinking of us. We are sorry that we cannot quote for the following this time:'
letter.decline.closing: We would be glad to hear about your other styles.
letter.write_the_question: Brain found nothing missing. Write your question in the text.
letter.nothing_to_write: There is nothing to write to this buyer.
letter.awaiting_answer: The buyer was asked on {date}. Their answer will join this card.
letter.not_gone_yet: A question to the buyer has been drafted, and has not gone yet.
ask.pack: Please send the tech pack for {style_ref}.
ask.quantity: What quantity should we quote for {style_ref}?
ask.colours: In which colours would you like {style_ref}?
ask.colour_split: How many pieces of {style_ref} in each colour?
ask.confirm_quantity: Please confirm the quantity of {style_ref}.
ask.target: What is your target price for each piece, and in which currency?
ask.incoterm: On which delivery terms should we quote?
ask.quote_date: By which date do you need our quotation?
ask.ship_date: By which date should the goods be shipped?
ask.attach_files: Could you attach the files to your answer, in place of the link?
ask.which_styles: Please confirm the style numbers that we should quote.
ask.which_pack: You ask about {ref}, but {file} is for {other}. Which should we quote?
ask.file_again: We could not open {file}. Could you send it again, as a PDF without a password?
ask.fabric: What are the composition and weight of the main fabric of {style_ref}?
ask.consumption: Do you have a pattern or a consumption for {style_ref} ({parts})?
ask.trims: 'Please confirm the details and amounts of these trims for {style_ref}: {parts}.'
answer.came: '{name} wrote on {date}: “{words}” Check that this card agrees.'
answer.came_with_files: '{name} sent {files} on {date}: “{words}” Check that this card agrees.'
answer.other_quantity: The buyer's answer gives another quantity ({quantities}). To change it, draft the style again.
source.answer: From the buyer's later mail
intake.held: This came only to a manager's mailbox, so merchandisers do not see it until you pass it on or confirm it.
mail.why_supplier: The sender is one of your suppliers.
reply.discussed: 'The thread speaks of {topic|addendum}: “{words}” Attach it, or say when it will follow.'
addendum.size_chart: a size chart
addendum.swatches: swatches
addendum.certificate: a certificate
addendum.test_report: a test report
addendum.profile: a company profile
action.approve_and_send: Approve and send
answer.new_terms: 'The buyer''s answer changes the terms asked for: {terms}. The quotation will start from these.'
