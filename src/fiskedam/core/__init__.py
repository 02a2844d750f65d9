"""What every game shares: the Game protocol, chance, ink and replay."""
