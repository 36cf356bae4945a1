"""How any job is declared, planned, run and accounted for."""
