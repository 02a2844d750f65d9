"""Salmon Lake."""
