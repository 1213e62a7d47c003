"""Everything behind the Menu key. None of it is loaded until that key is used."""
