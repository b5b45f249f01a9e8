# These run the examples.
