"""How clicks on spaces and cards add up to one of the legal moves."""
