"""An invented factory in a home of its own, for `brain demo`."""
