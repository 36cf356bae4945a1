"""What is written down about changes, and what can be learnt from it afterwards."""
