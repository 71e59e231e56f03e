"""How the search bot looks ahead."""
