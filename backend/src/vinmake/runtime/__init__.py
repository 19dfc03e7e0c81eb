"""What every workflow runs on: events, jobs, steps, stored files, settings and the correction log."""
