walk_example = executable('walk', 'walk.c', dependencies: ascast_platform_dep)

subdir('cat')
subdir('dive')
