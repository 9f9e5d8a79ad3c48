"""Password: its state, rules, views and bot."""
