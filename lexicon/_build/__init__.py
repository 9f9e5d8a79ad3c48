"""From word lists and Hunspell files to packs."""
