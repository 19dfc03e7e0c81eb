-- Each RFQ's stage, for lists too long to work out record by record as `cutmake.stages` does.
-- A waiting card says whether a BOM or cost has gone stale, which only its pins could tell otherwise.
SELECT rfqs.id, CASE
    WHEN waiting.stage IS NOT NULL THEN waiting.stage
    WHEN asked.all_declined THEN 'declined'
    WHEN asked.all_closed THEN asked.outcome
    WHEN newest.id IS NULL THEN coalesce(asked.lacks, 'quotation')
    WHEN newest.pdf IS NULL OR reply.delivery = 'sent' THEN
        CASE WHEN (newest.quotation ->> 'valid_until')::date < :today THEN 'expired' ELSE 'quoted' END
    WHEN reply.delivery IS NULL THEN 'reply'
    ELSE 'to_send'
END AS stage, rfqs.created_at
FROM rfqs
JOIN (
    SELECT rfq_id,
        bool_and(outcome IS NOT NULL) AS all_closed,
        bool_and(outcome IS NOT DISTINCT FROM 'dropped' AND outcome_revision_id IS NULL) AS all_declined,
        (ARRAY['won', 'lost', 'expired', 'dropped'])[min(array_position(ARRAY['won', 'lost', 'expired', 'dropped'], outcome))] AS outcome,
        (ARRAY['style', 'bom', 'cost'])[min(CASE
            WHEN outcome IS NOT NULL THEN NULL
            WHEN NOT EXISTS (SELECT FROM item_versions WHERE item_id = items.id) THEN 1
            WHEN NOT EXISTS (SELECT FROM bom_versions WHERE item_id = items.id) THEN 2
            WHEN NOT EXISTS (SELECT FROM cost_versions WHERE item_id = items.id) THEN 3
        END)] AS lacks
    FROM items GROUP BY rfq_id
) asked ON asked.rfq_id = rfqs.id
LEFT JOIN (
    SELECT rfq_id,
        (ARRAY['style', 'bom', 'cost', 'quotation', 'reply'])[min(array_position(ARRAY['style', 'bom', 'cost', 'quotation', 'reply'], kind))] AS stage
    FROM cards JOIN runs ON runs.id = run_id
    WHERE cards.status IN ('open', 'working', 'failed') AND runs.status = 'live' GROUP BY rfq_id
) waiting ON waiting.rfq_id = rfqs.id
LEFT JOIN LATERAL (
    SELECT id, pdf, quotation FROM revisions
    WHERE rfq_id = rfqs.id AND NOT asked.all_closed ORDER BY number DESC LIMIT 1
) newest ON true
LEFT JOIN outbox reply ON reply.carries = newest.id AND reply.delivery <> 'cancelled'
