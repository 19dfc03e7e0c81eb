# The guards against the twenty worst failures. `make guards` takes each out in turn, and its test must fail.
# `guard` occurs once in `file`, and `without` takes its place. docs/failures.md is the same list in words.

- number: 1
  failure: The buyer learns a cost
  guards:
    - file: backend/src/vinmake/replies/conversation.py
      guard: "if _is_with(each.mail.sender, buyer) and not each.mail.forwarded_by]"
      without: "]"
      test: backend/tests/workflows/test_reply_thread.py::test_a_colleagues_note_or_a_strangers_mail_in_the_thread_reaches_neither_reply_nor_model
    - file: backend/src/vinmake/quoting/quote/buyer_view.py
      guard: "[*supplied, terms.notes]"
      without: "[*supplied, terms.notes, *(str(tier.cost.unit_cost) for item in draft.items for tier in item.tiers)]"
      test: backend/tests/workflows/test_reply_model.py::test_no_request_for_a_reply_holds_a_cost_a_supplier_or_another_client

- number: 2
  failure: One client sees another's papers
  guards:
    - file: backend/src/vinmake/knowledge/visibility.py
      guard: "mails = mails.where(MailRow.client_id == scope.client_id)"
      without: "pass"
      test: backend/tests/knowledge/test_search.py::test_a_search_for_one_client_shows_nothing_of_another_with_the_same_ref_and_file
    - file: backend/src/vinmake/replies/card.py
      guard: 'raise ForbiddenError(say("reply.foreign_file", file=file.name))'
      without: "pass"
      test: backend/tests/workflows/test_create_style.py::test_two_clients_with_one_ref_and_one_file_share_nothing

- number: 3
  failure: An approval covers something unseen
  guards:
    - file: backend/src/vinmake/engine/gate.py
      guard: "if card.version != version:"
      without: "if False:"
      test: backend/tests/engine/test_decisions.py::test_an_edit_in_one_tab_refuses_the_approval_from_another
    - file: backend/src/vinmake/engine/gate.py
      guard: "if card.preview and card.preview.sha256 != preview_sha256:"
      without: "if False:"
      test: backend/tests/engine/test_decisions.py::test_a_quotation_is_approved_only_with_the_pdf_of_its_newest_version

- number: 4
  failure: The buyer gets the same mail again
  guards:
    - file: backend/src/vinmake/engine/post/sending.py
      guard: 'mail.delivery, mail.remote = "sending", remote'
      without: "pass"
      test: backend/tests/post/test_killed_workers.py::test_a_worker_killed_after_the_server_accepted_is_not_followed_by_a_second_mail
    - file: backend/src/vinmake/engine/post/sending.py
      guard: "if may_go and may_have_gone_before_a_restore(db, mail):"
      without: "if False:"
      test: backend/tests/upkeep/test_backup.py::test_a_reply_that_went_after_the_backup_does_not_go_again[True]

- number: 5
  failure: One approval counts twice
  guards:
    - file: backend/src/vinmake/engine/gate.py
      guard: |2
            if card.status != "open":
                raise CardConflictError(say("engine.not_open", status=card.status), card)
            if card.version != version:
                raise CardConflictError(say("engine.changed_meanwhile"), card)
      without: ""
      test: backend/tests/engine/test_decisions.py::test_twenty_clicks_at_once_are_one_decision_and_leave_the_next_gate_open
    - file: backend/src/vinmake/engine/runner.py
      guard: "select(Decision).where(Decision.interrupt_id == waiting.id)"
      without: "select(Decision).order_by(Decision.created_at.desc())"
      test: backend/tests/engine/test_decisions.py::test_a_repeated_job_does_not_answer_the_reopened_gate_with_the_old_decision

- number: 6
  failure: Supabase's public key opens the data
  guards:
    - file: backend/src/vinmake/db/migrate.py
      guard: "for role in guard.execute(_LET_IN, [SCHEMA]).fetchall():"
      without: "for role in []:"
      test: backend/tests/db/test_exposure.py::test_the_public_key_reaches_no_table[wider]
    - file: backend/src/vinmake/db/supabase.py
      guard: "if storage.get_bucket(bucket).public:"
      without: "if False:"
      test: backend/tests/db/test_blobs.py::test_a_public_bucket_or_a_wrong_key_is_refused

- number: 7
  failure: Someone acts without the right to
  guards:
    - file: backend/src/vinmake/accounts/users.py
      guard: "if user.disabled or not user.roles:"
      without: "if False:"
      test: backend/tests/api/test_access.py::test_every_route_refuses_a_disabled_user_at_once
    - file: contracts/brain_contracts/access.py
      guard: "if not set(any_of) & set(self.roles):"
      without: "if False:"
      test: backend/tests/api/test_access.py::test_only_the_role_on_a_card_may_edit_or_decide_it

- number: 8
  failure: A stranger receives the quotation
  guards:
    - file: backend/src/vinmake/replies/envelope.py
      guard: "found.block(recipient.doubt, recipient.address)"
      without: "pass"
      test: backend/tests/workflows/test_draft_email.py::test_a_recipient_blocks_until_confirmed_and_only_the_clients_own_become_contacts

- number: 9
  failure: A model takes orders from a mail
  guards:
    - file: backend/src/vinmake/replies/asking.py
      guard: "draft.model_note = next(found, None)"
      without: "pass"
      test: backend/tests/workflows/test_reply_model.py::test_a_model_that_obeys_the_buyers_mail_sets_no_price_recipient_or_approval

- number: 10
  failure: An outdated quotation is sent
  guards:
    - file: backend/src/vinmake/engine/runs.py
      guard: "return any(current.get(name) != pinned for name, pinned in run.pins.items())"
      without: "return False"
      test: backend/tests/engine/test_pins.py::test_a_change_after_the_quotation_withdraws_the_reply_and_restarts_the_first_stale_stage[change_bom-cost]
    - file: backend/src/vinmake/engine/post/sending.py
      guard: "if may_go and not still_holds(db, self._services.registry, mail):"
      without: "if False:"
      test: backend/tests/post/test_sending.py::test_a_quotation_that_is_overtaken_on_its_way_out_does_not_leave

- number: 11
  failure: A price is miscalculated
  guards:
    - file: backend/src/vinmake/costing/units.py
      guard: "return quantity * sizes[unit] / sizes[target]"
      without: "return quantity"
      test: backend/tests/costing/test_cost.py::test_a_price_is_applied_in_its_own_unit_and_currency
    - file: backend/src/vinmake/costing/incoterms.py
      guard: "return Terms(incoterm=terms.incoterm, import_tax=import_tax).model_copy(update=held)"
      without: "return terms.model_copy(update=held)"
      test: backend/tests/costing/test_price.py::test_fob_holds_no_freight_or_duty

- number: 12
  failure: A guess is approved unnoticed
  guards:
    - file: backend/src/vinmake/quoting/cost/checks.py
      guard: 'found.block(say("cost.price_guessed", line=name), line.id)'
      without: "pass"
      test: backend/tests/workflows/test_draft_true_cost.py::test_a_match_says_how_sure_it_is_and_a_guess_blocks_until_accepted
    - file: backend/src/vinmake/quoting/bom/card.py
      guard: "block_on_open(draft.questions, found)"
      without: "pass"
      test: backend/tests/bom/test_vision.py::test_pages_past_the_budget_block_the_card_until_a_person_settles_them

- number: 13
  failure: Another style is quoted
  guards:
    - file: backend/src/vinmake/intake/reading/refs.py
      guard: "for found in passage.scan(_TOKEN):"
      without: 'for found in passage.scan(r"[A-Z]{2,4}-?\d{3,5}"):'
      test: backend/tests/workflows/test_intake_email.py::test_refs_are_whole_tokens_and_order_or_standard_numbers_are_none
    - file: backend/src/vinmake/intake/style_draft.py
      guard: "if pack.style_ref and not same_ref(pack.style_ref, spec.style_ref):"
      without: "if False:"
      test: backend/tests/workflows/test_create_style.py::test_a_pack_that_names_another_style_asks

- number: 14
  failure: The mail contradicts its PDF
  guards:
    - file: backend/src/vinmake/replies/card.py
      guard: "for figure in draft.figures:"
      without: "for figure in []:"
      test: backend/tests/workflows/test_draft_email.py::test_a_swapped_digit_blocks_and_cannot_be_waved_through
    - file: backend/src/vinmake/replies/asking.py
      guard: "chain(objections(passages, draft.quotation, draft.language, outsiders), _misread(draft, passages))"
      without: '(each for each in objections(passages, draft.quotation, draft.language, outsiders) if "figure" not in each.code)'
      test: backend/tests/workflows/test_reply_model.py::test_two_swapped_digits_are_set_aside_from_a_model_and_block_from_a_person

- number: 15
  failure: Polling skips a mail
  guards:
    - file: backend/src/vinmake/mail/boxes/gmail.py
      guard: 'None if token else {"history_id": page["historyId"]}'
      without: '{"history_id": page["historyId"]}'
      test: backend/tests/post/test_killed_workers.py::test_a_worker_killed_between_pages_or_messages_loses_no_mail
    - file: backend/src/vinmake/mail/boxes/gmail.py
      guard: "yield from self._everything(since, None)"
      without: 'yield Listing([], {"history_id": self._profile()["historyId"]})'
      test: backend/tests/post/test_polling.py::test_an_expired_cursor_loses_nothing_even_where_search_lags

- number: 16
  failure: Mail stops coming and nobody knows
  guards:
    - file: backend/src/vinmake/engine/post/polling.py
      guard: "_fail(services, copy, explain(error))"
      without: "raise"
      test: backend/tests/post/test_polling.py::test_an_unreadable_message_is_kept_and_listed_until_it_is_dismissed
    - file: backend/src/vinmake/engine/post/polling.py
      guard: "problem=fault.message,\n            needs_reconnect=fault.needs_reconnect,"
      without: ""
      test: backend/tests/post/test_arrivals.py::test_bad_mail_and_a_dead_token_do_not_stop_the_next_rfq

- number: 17
  failure: A request is doubled, or its styles merged
  guards:
    - file: backend/src/vinmake/knowledge/mails.py
      guard: " or _known(db, mail, fingerprint, gist):"
      without: ":"
      test: backend/tests/workflows/test_intake_email.py::test_one_mail_from_two_mailboxes_is_one_rfq_but_a_reused_message_id_is_not
    - file: backend/src/vinmake/cutmake/rfqs.py
      guard: "for position, item in enumerate(items, 1)]"
      without: "for position, item in enumerate(items[:1], 1)]"
      test: backend/tests/post/test_arrivals.py::test_a_mail_with_three_styles_in_two_mailboxes_is_one_rfq_of_three_styles

- number: 18
  failure: An upgrade or a restore loses work
  guards:
    - file: backend/src/vinmake/engine/gate.py
      guard: "if from_start or card.run.in_studio:"
      without: "if card.run.in_studio:"
      test: backend/tests/engine/test_recovery.py::test_a_run_that_paused_in_another_version_of_its_flow_starts_over_with_its_edits
    - file: backend/src/vinmake/upkeep/backup.py
      guard: "_save_files(services.blobs, archive, manifest)"
      without: "manifest.files = []"
      test: backend/tests/upkeep/test_backup.py::test_every_row_and_file_comes_back_in_a_new_home_with_its_key

- number: 19
  failure: A buyer's markup is executed
  guards:
    - file: backend/src/vinmake/quoting/pdf/page.py
      guard: "autoescape=True"
      without: "autoescape=False"
      test: backend/tests/quoting/pdf/test_render.py::test_a_buyers_markup_stays_text_and_fetches_nothing
    - file: backend/src/vinmake/api/files.py
      guard: 'Response(content, media_type="application/octet-stream", headers=headers)'
      without: 'Response(content, media_type="text/html")'
      test: backend/tests/api/test_files.py::test_a_buyers_html_is_only_ever_a_download

- number: 20
  failure: Staff or a tracing service see costs
  guards:
    - file: backend/src/vinmake/engine/cards.py
      guard: ".where(Card.audience.in_(reader.audiences))"
      without: ""
      test: backend/tests/api/test_cost_secrecy.py::test_no_marker_reaches_a_merchandiser_an_admin_or_the_buyer
    - file: backend/src/vinmake/runtime/tracing.py
      guard: 'if audience == "staff":'
      without: "if True:"
      test: backend/tests/runtime/test_tracing.py::test_with_content_no_cost_reaches_either_service
