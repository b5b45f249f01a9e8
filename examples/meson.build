# Each row is `name: [levels]`. asc_main() looks for those beside the executable.
example_levels = {
  'walk': ['room.level'],
  'shooter': ['shooter.level'],
}

examples = []
foreach name, levels : example_levels
  foreach level : levels
    configure_file(input: level, output: level, copy: true)
  endforeach
  examples += executable(name, name + '.c', c_args: strict_args, dependencies: [ascast_platform_dep, math_dep])
endforeach
walk_example = examples[0]

subdir('cat')
subdir('dive')
