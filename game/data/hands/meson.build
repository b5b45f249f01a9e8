hands_data = files()
