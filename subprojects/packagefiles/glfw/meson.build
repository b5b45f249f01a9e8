project('glfw', 'c', version: '3.3.8', default_options: ['c_std=gnu99', 'warning_level=0', 'werror=false'])

if host_machine.system() != 'linux'
  error('This wrap builds GLFW for X11 on Linux alone. Install GLFW 3.3 or later.')
endif

# GLFW loads the X extensions at run time, so it needs only their headers.
glfw_deps = [dependency('x11'), dependency('threads'), dependency('dl'), meson.get_compiler('c').find_library('m')]
foreach name : ['xcursor', 'xi', 'xinerama', 'xrandr']
  assert(dependency(name).found())
endforeach

sources = []
foreach name : [
  'context', 'init', 'input', 'monitor', 'vulkan', 'window',
  'egl_context', 'glx_context', 'osmesa_context',
  'linux_joystick', 'posix_thread', 'posix_time',
  'x11_init', 'x11_monitor', 'x11_window', 'xkb_unicode',
]
  sources += 'src' / name + '.c'
endforeach

glfw = static_library(
  'glfw',
  sources,
  c_args: '-D_GLFW_X11',
  dependencies: glfw_deps,
  gnu_symbol_visibility: 'hidden',
)
glfw_dep = declare_dependency(link_with: glfw, include_directories: include_directories('include', is_system: true))
