# These play the example.
