"""What a model reads in a mail where the rules found nothing. Each guess is checked against the mail."""
