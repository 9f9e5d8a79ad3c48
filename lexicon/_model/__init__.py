"""Values with no I/O: letters, cards, languages, houses, rules, verdicts and errors."""
