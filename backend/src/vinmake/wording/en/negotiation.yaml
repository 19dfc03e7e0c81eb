negotiation.number_taken: The quotation number {number} is already one of {client}.
