# It links the shared library, as users do.
executable(
  'ascast-bench',
  'bench.c',
  'crowd.c',
  'reference.c',
  c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: [ascast_dep, math_dep],
)
