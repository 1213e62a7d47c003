"""The heap."""

# The least heap, used and free together, that the app starts in. A plain Pico's is 233,000 bytes or
# more. The Pico W's own image keeps 40,000 of them for the radio.
LEAST_HEAP = 220_000
