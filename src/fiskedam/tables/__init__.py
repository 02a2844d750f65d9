"""Live tables: seats and devices, commands, the clock, ink and bot turns."""
