card.answer: Answer
workflow.answer-email: Answer a mail, and list its tasks
action.answer.approve: Approve answer
action.answer.discard: Send nothing
action.answer.write: Draft an answer
action.answer.make_tasks: Make tasks
action.answer.noted: Done
heading.action_item: To do
heading.due_on: Due
intent.question: A question
intent.samples: Samples
intent.documents: Documents
intent.status: Progress
intent.complaint: A complaint
intent.change: A change to an order
intent.payment: Payment
intent.meeting: A meeting or visit
intent.shipping: Shipping
intent.information: For information
urgency.low: No hurry
urgency.normal: Normal
urgency.high: Urgent
answering.is: 'About: {intent|intent}. Urgency: {urgency|urgency}.'
answering.subject: Your message
answering.opening.other: Thank you for your mail.
answering.opening.complaint: Thank you for telling us. We are sorry to hear this, and we take it seriously.
answering.opening.information: Thank you for letting us know.
answering.closing.other: Do write again if anything is unclear.
answering.closing.complaint: We will write again as soon as we know more.
answering.closing.information: We have made a note of it.
answering.will_answer: We are checking this and will come back to you.
answering.will_see_to: We have noted this and will come back to you on it.
answering.fact.lead_time: The lead time in our quotation {number} is {value}.
answering.fact.payment_terms: 'The payment terms in our quotation {number} are: {value}.'
answering.fact.validity: The last day on which our quotation {number} is valid is {value}.
answering.fact.delivery_terms: The prices in our quotation {number} are {value}.
answering.from_quotation: From quotation {number}, revision {revision}
answering.from_mail: From our mail “{subject}” of {date}
answering.held: 'Points that nothing stored answers: {count}. The reply says that an answer will follow.'
answering.not_addressed: 'The reply may pass over this: “{question}”'
answering.other_language: This is not in the language that they wrote in.
answering.other_recipient: The person who wrote is not among the recipients.
answering.figure: Nothing stored supports “{words}”. Confirm that you mean it.
answering.overstep: “{words}” may be {matter|overstep}. Remove it, or confirm that you mean it.
answering.which_mail: Which mail? Choose one, describe it, or attach it.
answering.attach_the_mail: No stored mail fits that. Name its sender or subject, or attach it.
answering.mail_from: '{subject} · {name}'
tasks.no_such_task: There is no such task.
tasks.not_for_them: That person cannot see this mail, so the task cannot be theirs.
step.analysis_agent: Analysis
step.task_agent: Tasks
step.reply_agent: Reply
step.reviewer_agent: Review
step.draft: Draft
step.read: Read the mail
step.commit: Record the approval
step.confirm: Open the RFQ
answering.confirm_earlier: "Brain took “{words}” from what was sent before. Confirm that it answers them and still holds, or change it."
answering.answered_before: "{name} approved an answer to this mail on {date}. Confirm that a second one should go."
answering.instruction_unused: "No model wrote this reply, so it does not follow “{words}”. Type in what you want said."
answering.many_points: "Only the first {count} points are listed. Read the mail for any others."
