# glad writes include/glad/gl.h, and Meson wants an output in the folder of its target.
# --mx keeps the function pointers in a struct instead of in global variables.
glad_header = custom_target(
  output: 'gl.h',
  command: [
    find_program('glad'),
    ['--quiet', '--reproducible', '--out-path', glad_root],
    ['--api', 'gl:core=3.3', '--extensions', ''],
    ['c', '--header-only', '--mx'],
  ],
)
