# asc_main() looks for a program's files beside its executable.
configure_file(input: 'room.level', output: 'room.level', copy: true)
walk_example = executable('walk', 'walk.c', dependencies: ascast_platform_dep)

subdir('cat')
subdir('dive')
