# The files that CMake's find_package(ascast) reads.
foreach name : ['ascast-config.cmake', 'ascast-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: {
      'VERSION': meson.project_version(),
      'MAJOR': version_parts[0],
      'POINTER_BYTES': cc.sizeof('void *'),
      'INCLUDEDIR_FROM_LIBDIR': paths['includedir from libdir'],
    },
    install_dir: get_option('libdir') / 'cmake/ascast',
  )
endforeach
