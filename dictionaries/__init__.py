"""One folder a language: its rules, its compiled pack and its sources."""
