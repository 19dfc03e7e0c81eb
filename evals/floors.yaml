# The least that each set must score with no model. `brain eval --quick`, and so `make test`, runs the quick ones.
chat/routing: &routing
  quick: true
  at_least:
    right: 0.90
    right, or among the choices: 0.95
    no wrong run: 0.97
    names its style, and runs at once: 0.80
    out of scope, and refused: 0.90
more-chat/routing: *routing
mail/mail: &mail
  quick: true
  at_least: {kind: 0.95, sender: 0.95, language: 0.95, attachments: 0.95, style refs: 0.95, quantities: 0.95, other details: 0.95}
more-mail/mail: *mail
techpacks/bom: &bom
  quick: true
  at_least:
    read whole: 1
    recall: 0.97
    precision: 0.97
    amounts: 0.97
    right in text, and HIGH: 0.8
    HIGH, and not misread: 1
more-techpacks/bom: *bom
prices/prices: &prices
  quick: true
  at_least: {rows read: 1, not misread: 1}
more-prices/prices: *prices
held-out-prices/prices:
  quick: true
  at_least: {rows read: 0.9, not misread: 1}
everyday-mail/replies:
  quick: true
  at_least: {intent: 0.75, urgency: 0.85, language: 1, action items found: 0.85, action items right: 0.9, reply passes its checks: 1}
questions/retrieval:
  quick: true
  at_least:
    first source holds the answer: 0.75
    unanswerable, and refused: 0.75
more-questions/retrieval:
  at_least:
    first source holds the answer: 0.75
    absent, and refused: 0.95
articles/retrieval:
  at_least:
    first source holds the answer: 0.75
    absent, and refused: 0.95
