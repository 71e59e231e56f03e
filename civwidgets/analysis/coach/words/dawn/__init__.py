"""What a plan does and gains in A New Dawn."""
