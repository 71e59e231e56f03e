"""The forecast's threats and victory clocks in A New Dawn."""
