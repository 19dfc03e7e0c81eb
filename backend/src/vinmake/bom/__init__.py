"""The BOM agent: reads tech packs, and fills in what they leave out."""
