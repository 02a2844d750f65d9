"""Opponents and a coach for If Wishes Were Fishes."""
