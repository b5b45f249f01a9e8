# The weapons in hand, which view/hands.c puts together.
hands_data = files('hands.level', 'scanner.level', 'cannon.level', 'launcher.level', 'small.level', 'torch.level')
