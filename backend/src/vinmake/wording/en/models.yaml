models.helped: "{model} helped with this draft."
models.failed: "The model {fault|model_fault}, so Brain worked without it."
models.day_budget: Today's model budget of {budget} USD is used up, so Brain worked without the model. An admin can raise it in Settings.
models.request_budget: This request's model budget of {budget} USD is used up, so Brain worked without the model. An admin can raise it in Settings.
models.no_key: The model has no key, so Brain worked without it. An admin can type one in Settings.
models.key_lost: The model's stored key cannot be read, so Brain worked without it. An admin can type it again in Settings.
models.unpriced: Brain knows no price for {model}, so it cannot keep to a budget with it. Check the name in Settings, or choose another model.
models.needs_prices: Type this server's input and output prices. Type 0 if it costs nothing.
models.needs_server: Type the server's address and the model's name.
models.needs_key: Type the API key.
models.key_again: Type the API key again. The stored key is never sent to another provider or address.
models.bad_address: "The address must start with http:// or https://, and hold no password, ? or #."
models.none: No model is set up.
models.works: "{model} answered. The connection works."

model_fault.timeout: took too long to answer
model_fault.hanging: has not been answering for the last few minutes
model_fault.outage: could not be reached
model_fault.busy: was too busy
model_fault.key_refused: did not accept the API key
model_fault.no_credit: account has no credit left
model_fault.unknown_model: was not found under that name or address
model_fault.too_long: could not take so much text
model_fault.rejected: did not accept the request
model_fault.refused: declined to answer
model_fault.cut_off: stopped before the end of its answer
model_fault.malformed: gave an answer that could not be used

field.provider: Provider
field.model: Model
field.base_url: Server address
field.api_key: API key
field.input_price: Input price
field.output_price: Output price
field.request_budget: Budget for each request
field.day_budget: Budget for each day
field.timeout_seconds: Seconds to wait

source.guessed: The model's guess, from the buyer's request
guess.kind: "The model guesses that it is {kind|guess.mail}, from \"{written}\"."
guess.rules_differ: "Brain's own rules took it for {kind|guess.mail}."
guess.stays_with_manager: It stays with the manager, since it may hold a supplier's prices.
guess.mail.rfq: a request for quotation
guess.mail.followup: a follow-up
guess.mail.supplier: a supplier's mail
guess.mail.internal: a colleague's mail
guess.mail.spam: spam
guess.style_ref: "The model guesses that {value} is a style's ref, from \"{written}\". Is that right?"
guess.quantities: "{style|mail.style}: The model guesses that the quantity is {value}, from \"{written}\". Is that right?"
guess.colours: "{style|mail.style}: The model guesses that the colours are {value}, from \"{written}\". Is that right?"
guess.season: "The model guesses that the season is {value}, from \"{written}\". Is that right?"
guess.incoterm: "The model guesses that the incoterm is {value}, from \"{written}\". Is that right?"
guess.named_place: "The model guesses that the incoterm's place is {value}, from \"{written}\". Is that right?"
guess.quote_by: "The model guesses that the quotation is due on {value}, from \"{written}\". Is that right?"
guess.ship_by: "The model guesses that the goods ship by {value}, from \"{written}\". Is that right?"
guess.buyer_materials: "The model guesses that the buyer supplies materials: \"{written}\". The manager will see these words on the cost."
guess.payment_terms: "The model guesses that these are payment terms: \"{written}\". The manager will see them on the quotation."
guess.delivery_place: "The model guesses that this says where to deliver: \"{written}\". Check that the incoterm and its place cover this."
guess.category: "The model guesses the category \"{category|category}\" from \"{written}\". Is that right?"
guess.instruction: "The model points out that the buyer wrote: \"{written}\"."
models.no_judge: The judge needs an API key, and a second model that differs from the one that drafts. An admin sets both in Settings.
