"""What only developers need, and the installed package leaves out."""
