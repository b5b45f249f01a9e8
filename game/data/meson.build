# Everything that the game carries with it: mall.level and the files that it includes.
game_data = files(
  'mall.level',
)
