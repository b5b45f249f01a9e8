# new/project.c names these in the same order.
templates_header = custom_target(
  input: files(
    '../../examples/shooter.c',
    '../../examples/shooter.level',
    'new/template/meson.build.in',
    'new/template/README.md.in',
    'new/template/gitignore.in',
  ),
  output: 'templates.h',
  command: [embed_tool, '@OUTPUT@', 'templates', 'template', '@INPUT@'],
)

ascast_command = executable(
  'ascast',
  files(
    'call.c',
    'check.c',
    'main.c',
    is_windows ? 'new/making_windows.c' : 'new/making_posix.c',
    'new/new.c',
    'new/project.c',
    'new/quoting.c',
    'shot.c',
    'speech.c',
    'subject.c',
    'view/camera.c',
    'view/labels.c',
    'view/screen.c',
    'view/view.c',
    'view/viewer.c',
    'view/watch.c',
  ),
  templates_header,
  c_args: strict_args + ['-D_XOPEN_SOURCE=700', '-DLIBRARY_FOLDER="@0@"'.format(get_option('libdir'))],
  dependencies: [ascast_platform_dep, math_dep, posix_clock_dep],
  install: true,
)
