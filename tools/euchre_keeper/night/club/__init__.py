"""The club's page beyond Tonight, and the work that its buttons share with the commands."""
