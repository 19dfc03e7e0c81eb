"""Mail that is no RFQ: its analysis, its tasks, a reply, and the review of that reply."""
