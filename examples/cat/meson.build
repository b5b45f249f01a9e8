# An example that is a whole game.
