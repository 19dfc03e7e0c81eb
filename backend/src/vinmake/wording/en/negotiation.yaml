negotiation.number_taken: The quotation number {number} is already one of {client}.
card.revision: Revision
card.outcome: Outcome
card.deadline: Deadline
workflow.revise-quote: Revise a quotation
workflow.record-outcome: Record won, lost or dropped
workflow.mind-deadline: Warn that a quotation is due soon
action.revision.approve: Start the revision
action.outcome.approve: Record outcome
action.leave_open: Record nothing
action.noted: Noted
pipeline.stage.dropped: Dropped by the buyer
heading.changes: What changes
heading.quoted_price: Quoted
heading.margin_at_target: Margin at the target
heading.break_even: Break-even
heading.lever: Way to a lower price
heading.saving: Saving
source.held: As in revision {revision}
lever.clears_one: Offer {quantity} pieces, which clears the MOQ of {material}
lever.clears_all: Offer {quantity} pieces, which clears every MOQ
lever.colours: Make it only in {colours}
lever.swap: '{material}: buy {article} from {supplier}'
lever.meet_target: Lower the margin to meet the target
lever.to_the_floor: Lower the margin to the factory's floor
change.alternative: '{style}: offered again beside the first, which stays as it is.'
change.quantities: '{style}: quantity {before} → {after}'
change.colours: '{style}: colours {before} → {after}'
change.files: '{style}: tech pack {before} → {after}'
change.rework_bom: '{style}: the BOM is opened again.'
change.rework_cost: '{style}: the cost is opened again.'
change.price: '{style}: {currency} {price} for {quantity} pieces'
change.terms: 'Terms: {before} → {after}'
change.validity: Valid until {before} → {after}
negotiation.unplaced_sum: 'Brain did not take this for a target price. Check it: “{words}”'
negotiation.which_price: '{style}: the buyer names several prices ({prices}). Type the target.'
negotiation.which_style: The buyer does not say which style a figure is for, so several styles have it. Check each.
negotiation.other_style: '{style} is not in this quotation. It needs a request of its own.'
negotiation.how_long: The buyer writes of the validity. Check that the new date is the one they need.
negotiation.beside_the_pack: '{style}: {file} was added beside the earlier files. Remove any that it replaces.'
negotiation.file_unused: '{file} was not taken for a tech pack of any style here.'
negotiation.wrote_again: The buyer has written again, and the card has taken that mail in too.
negotiation.imported: This quotation is from before Brain and has no cost. Each open style gets a BOM and a cost first.
negotiation.name_the_alternative: '{style}: name the alternative, so that the buyer can tell the two apart.'
negotiation.newer_prices: '{style}: the price book has changed since it was costed. These figures use the old prices.'
negotiation.below_floor: '{style}: the margin is below the factory''s floor.'
negotiation.other_quotation: These revisions are of different quotations.
outcome.choose_one: Choose an outcome for at least one style.
outcome.why_lost: '{style}: say why it was lost.'
outcome.which_price: '{style}: choose the revision and quantity that were won.'
outcome.never_sent: Revision {revision} is not recorded as sent.
outcome.had_expired: Revision {revision} expired on {date}.
outcome.won_at: '{style}: revision {revision}, {quantity} pieces at {currency} {unit_price}'
outcome.closed: '{name} has recorded the outcome.'
deadline.near: The buyer wants the quotation by {date}, and it has not gone.
letter.follow_up.opening: Have you had a chance to look at our quotation?
letter.follow_up.style: '{style}: valid until {date}'
letter.follow_up.closing: If the price, quantity or timing does not suit you, tell us and we will see what can be done.
action.to_revision: Revise the quotation
action.to_outcome: Record an outcome
action.stand_firm: Leave it as quoted
action.something_else: Another matter
negotiation.answers: This mail seems to answer quotation {number}.
chat.arrival_joined: That answers an earlier request or quotation, and has gone to that card.
change.nothing: Nothing yet.
source.planned: Set by {name} for this revision
source.same_margin: At the margin of revision {revision}
negotiation.change_the_bom: 'Change the BOM for this revision: “{note}”'
negotiation.risen: '{style}: the price for {quantity} pieces is above the {price} that was quoted.'
negotiation.say_what_changes: '{style}: say what is to change in the BOM, or add the revised pack.'
negotiation.reopens: '{style} is recorded as won, and will be open again.'
negotiation.newer_rates: '{style}: the exchange rate has moved. A quantity whose cost changes is priced at the new one.'
negotiation.being_reworked: A style is being revised. The quotation is drafted as soon as its cost is approved.
outcome.other_terms: The buyer accepts on terms other than those quoted. Check whether this is an order or a counter-offer.
outcome.which_alternative: The buyer accepts, but does not say which of the alternatives. Choose it.
outcome.wrote_since: The buyer has since asked for a change, which waits for the manager. The mail is on the RFQ's page.
letter.hold.opening: 'Thank you for your mail. We have gone through our figures again, and our quotation stands as it is:'
letter.hold.closing: We hope that we can still make this order for you.
