# These run the ascast command.
