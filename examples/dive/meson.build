# Emscripten's threads need a server's headers. Without them none starts, and the cave does without.
threads_dep = is_browser ? [] : dependency('threads')

# All but main.c, for the tests to link too.
dive_parts = static_library(
  'dive-parts',
  'cave.c',
  'controls.c',
  'creature.c',
  'figures.c',
  'game.c',
  'geology.c',
  'hud.c',
  'light.c',
  'palette.c',
  'pen.c',
  'picture.c',
  'route.c',
  'scenery.c',
  'slice.c',
  'sonar.c',
  'sounds.c',
  'submersible.c',
  'trail.c',
  'worker.c',
  c_args: strict_args,
  include_directories: public_includes,
  dependencies: threads_dep,
)
dive_dep = declare_dependency(
  link_with: dive_parts,
  include_directories: '.',
  dependencies: [threads_dep, math_dep],
)
dive_example = executable('dive', 'main.c', c_args: strict_args, dependencies: [dive_dep, ascast_platform_dep])
example_pages += [[dive_example]]
