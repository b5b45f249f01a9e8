cast_data = files('cast.level')
