# The ascast command.
