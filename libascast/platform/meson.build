painter_sources = compositor_sources + files(
  'painter/glow.c',
  'painter/hardware.c',
  'painter/mesh.c',
  'painter/painter.c',
  'painter/shader.c',
  'painter/software.c',
  'painter/texture.c',
)
pace_source = files(is_browser ? 'browser/pace.c' : 'app/pace.c')
# What dependency('ascast-platform') offers, within a build and once it is installed.
own_variables = {}
installed_variables = {}
if is_browser
  subdir('browser')
  window_deps = [subproject('glad').get_variable('glad_dep')]
  window_sources = painter_sources + files('browser/canvas.c', 'browser/events.c')
elif get_option('window')
  glfw_dep = dependency('glfw3', version: '>=3.3', include_type: 'system')
  window_deps = [glfw_dep, subproject('glad').get_variable('glad_dep')]
  window_sources = painter_sources + files('window/window.c', 'window/input.c')
else
  window_deps = []
  window_sources = files('window/no_window.c')
endif

export_args = cc.get_supported_link_arguments(
  '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map',
)

subdir('system')
subdir('sound')
subdir('terminal')

platform_deps = [math_dep, window_deps, sound_deps]
ascast_platform = library(
  'ascast-platform',
  pace_source,
  plumbing_sources,
  sound_sources,
  system_sources,
  terminal_sources,
  window_sources,
  files(
    'app/action_label.c',
    'app/aiming.c',
    'app/app.c',
    'app/begin.c',
    'app/loop.c',
    'app/overlays.c',
    'app/playback.c',
    'app/run.c',
    'app/screen.c',
    'display/display.c',
    'display/headless.c',
    'display/shot.c',
    'painter/tube.c',
    'program/command_line.c',
    'program/main.c',
    'program/program.c',
    'program/report.c',
    'system/folder.c',
  ),
  c_args: strict_args + sound_args + ['-DASC_BUILDING', '-D_POSIX_C_SOURCE=200809L'],
  link_args: export_args,
  link_depends: 'exports.map',
  include_directories: private_includes,
  dependencies: [ascast_dep, platform_deps],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: version_parts[0],
  install: true,
)
ascast_platform_dep = declare_dependency(
  link_with: ascast_platform,
  dependencies: [ascast_dep, program_deps],
  variables: own_variables,
)
meson.override_dependency('ascast-platform', ascast_platform_dep)

install_headers(platform_headers, subdir: 'ascast')
pkgconfig.generate(
  ascast_platform,
  description: 'The window and main loop for libascast',
  requires: ascast,
  variables: installed_variables,
  uninstalled_variables: own_variables,
)
