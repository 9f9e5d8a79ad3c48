"""Getoutofix: its state, rules, views and bot."""
