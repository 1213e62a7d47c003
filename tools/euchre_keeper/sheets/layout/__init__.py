"""From a table to its shape: where the rows begin, and what each column holds."""
