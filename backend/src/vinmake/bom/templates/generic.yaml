# For a garment that no other template fits. It has no names, so it is never guessed.
version: generic_v1
names: ""
sewing_minutes: 25
consumption: {}
lines: {}
