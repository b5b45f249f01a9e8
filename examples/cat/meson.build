cat_files = []
foreach level : ['cat.level', 'scenery.level', 'street.level', 'things.level']
  cat_files += configure_file(input: level, output: level, copy: true)
endforeach

cat_example = executable(
  'cat',
  'cat.c',
  'clips.c',
  'effects.c',
  'looks.c',
  'main.c',
  'scenery.c',
  'screens.c',
  'sounds.c',
  'street.c',
  'things.c',
  c_args: strict_args,
  dependencies: [ascast_platform_dep, math_dep],
)
example_pages += [[cat_example, cat_files]]
