"""What the guide knows of each game: its moments, its aims and its plain faults."""
