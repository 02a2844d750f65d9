"""Logs, ink and own cards in SQLite or PostgreSQL."""
