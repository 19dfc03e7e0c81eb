"""What managers edit by hand on the price book's pages."""
