workflow.ask-documents: Ask the stored mail and documents
asking.nothing_found: Nothing that is stored is about this.
asking.not_in_sources: The stored mail and documents do not answer this, and Brain will not guess.
asking.from_page: From {title}, page {page}
asking.from_sheet: From {title}, sheet {sheet}
asking.from_file: From {title}
asking.from_mail: From the mail “{title}”
asking.quoted: This is the passage that fits best, as it is written. Check that it says what you asked.
asking.by_model: Worded by {model} from these sources.
asking.is_a_mail: '{name} is a mail. Add it with “New request”, and it can be searched too.'
asking.record_rests_on_it: An approved record of RFQ {rfq} rests on this file, so it cannot be deleted.
asking.not_your_document: Only a manager, or whoever uploaded this file, can do that.
asking.kept_for_managers: "{name} is already stored for managers only. Ask a manager to share or delete it."
asking.card_rests_on_it: "A waiting card, or prices in the book, rest on this file, so it cannot be deleted."
