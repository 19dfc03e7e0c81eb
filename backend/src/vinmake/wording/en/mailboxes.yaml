mailbox.works: Brain can read {address} and send from it.
mailbox.no_such_mailbox: That mailbox is not connected.
mailbox.disconnected: '{address} has been disconnected.'
mailbox.not_the_signers: The person who signs this mail cannot send from {address}. Choose another mailbox.
mailbox.needs_password: Type the mailbox's password.
mailbox.plain_password: The user name and password can have only unaccented letters, digits and signs. Make an app password at your mail provider.
mailbox.password_refused: '{host} did not accept the user name and password. Reconnect this mailbox; many providers need an app password.'
mailbox.secret_lost: The stored password cannot be opened, because secret.key has changed. Reconnect this mailbox.
mailbox.unreachable: '{host} could not be reached on port {port}: {cause}'
mailbox.untrusted: 'The certificate of {host}, port {port}, cannot be trusted: {cause}. No password was sent.'
mailbox.bad_certificate: That is not a certificate in PEM form, which begins with "-----BEGIN CERTIFICATE-----".
mailbox.server_fault: '{host} answered: {answer}'
mailbox.send_refused: 'The mail server refused it for {address}: {answer}'
mailbox.given_up: Reading this message was interrupted several times, so it was set aside.
mailbox.reconnect: Google no longer lets Brain in. Reconnect this mailbox.
mailbox.gmail_away: Gmail did not answer.
mailbox.gmail_busy: Gmail has asked Brain to slow down.
mailbox.gmail_barred: Gmail's daily limit is used up, or your Google administrator has barred this app.
mailbox.gmail_api_off: The Gmail API is not turned on in your Google Cloud project.
mailbox.gmail_refused: Gmail refused the request (status {status}).
mailbox.no_google_client: First give the client ID and secret of your Google OAuth client in Settings.
mailbox.google_client_refused: Google did not accept the client ID and secret.
mailbox.consent_stale: Google's answer has expired or was not for you. Connect the mailbox again.
mailbox.scopes_missing: Brain needs to read mail and to send it. Connect again, and tick both on Google's page.
delivery.interrupted: Brain was stopped while the mail was leaving.
delivery.overtaken: What this mail was approved on has changed since, so it must not be sent.
delivery.bounced: 'It came back undelivered for {addresses}: {cause}'
delivery.nothing_to_settle: This mail needs no decision.
delivery.not_by_hand: Brain is sending this mail, or has a card about it in the Inbox, so it cannot be sent by hand.
delivery.leaves_at_once: Approving sends it from {address}.
delivery.advice.unknown: Brain cannot tell whether this mail went, and will not send it again by itself. Look in the Sent folder, or ask the buyer.
delivery.advice.refused: This mail did not go. Nobody has received it.
delivery.advice.bounced: This mail went, but did not reach everyone. Write it again with the right address, or say that the buyer has it.
delivery.advice.not_sent: Download this mail, send it from your own mail program, and then mark it as sent.
card.delivery: Delivery
workflow.settle-delivery: Settle a mail that has not surely arrived
action.was_sent: Mark as sent
action.send_again: Send it now
action.by_hand: Send it myself
action.write_again: Write it again
