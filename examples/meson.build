# asc_main() looks for a program's files beside its executable.
example_files = []
foreach name : ['outdoors', 'room', 'shooter', 'sprites', 'storeys', 'torch']
  example_files += configure_file(input: name + '.level', output: name + '.level', copy: true)
endforeach

walk_example = executable('walk', 'walk.c', c_args: strict_args, dependencies: ascast_platform_dep)
examples = [walk_example, executable('core', 'core.c', c_args: strict_args, dependencies: [ascast_dep, posix_clock_dep])]
foreach name : ['cells', 'haunting', 'map', 'maze', 'menu', 'outdoors', 'overlay', 'shooter', 'sound', 'sprites', 'storeys', 'torch']
  examples += executable(
    name,
    name + '.c',
    c_args: strict_args,
    dependencies: [ascast_platform_dep, math_dep],
  )
endforeach

# For a browser: each program with the files that its page carries.
example_pages = []
foreach program : examples
  # That one has a loop of its own.
  if program.name() != 'core'
    example_pages += [[program, example_files]]
  endif
endforeach

subdir('tutorial')
subdir('cat')
subdir('dive')

foreach inputs : is_browser ? example_pages : []
  custom_target(
    input: inputs,
    output: inputs[0].name() + '.html',
    command: [page_packer, '@OUTPUT@', '@INPUT@', '--name', 'ascast-' + inputs[0].name()],
    depend_files: page_parts,
    build_by_default: true,
  )
endforeach
