# What Explorer shows of the game: its icon, name and version.
windows_resources = []
if is_windows
  icon = custom_target(input: 'icon.txt', output: 'icon.ico', command: [python, files('icon.py'), '@INPUT@', '@OUTPUT@'])
  resources = configure_file(input: 'resources.rc.in', output: 'resources.rc', configuration: {
    'VERSION': meson.project_version(),
    'VERSION_NUMBERS': ','.join(version_parts),
    'ICON': meson.current_build_dir() / 'icon.ico',
  })
  windows_resources = import('windows').compile_resources(resources, depends: icon)
endif
