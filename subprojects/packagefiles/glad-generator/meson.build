project('glad-generator', version: '2.0.2')

python = import('python').find_installation('python3', modules: ['jinja2'])
launcher = configure_file(input: 'launch.in', output: 'launch', configuration: {
  'PYTHON': python.full_path(),
  'SOURCE': meson.current_source_dir(),
})
meson.override_find_program('glad', launcher)
