card.hard_cases: Hard cases
workflow.propose-cases: Have a model propose hard eval cases
workflow.judge-draft: Have a second model grade a draft
action.hard_cases.approve: Keep the ticked cases
action.hard_cases.discard: Reject all
learning.no_such_case: There is no such case.
learning.routes_to: 'Means: {name|workflow}'
learning.is_refused: Is nothing that Brain does
learning.mail_is: 'Kind of mail: {kind|brief.kind}'
learning.has: Has {what}
learning.lacks: Does not have {what}
learning.invented: 'Invented by a model: {why}'
learning.accept_one: Tick each case whose label is right.
learning.none_proposed: The model proposed no usable case.
learning.needs_model: This needs a language model and its API key. An admin can set one up in Settings.
evals.no_cases: '{folder} holds no eval cases.'
evals.unusable: '{file} cannot be read as eval cases: {cause}'
evals.below_floor: 'Below the floor: {measures}'
