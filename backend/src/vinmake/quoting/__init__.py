"""What stages 3 to 5 know: settling a BOM, pricing it and quoting it."""
