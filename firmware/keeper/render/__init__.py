"""A view goes in and pixels come out. There is one layout for each size of screen."""
