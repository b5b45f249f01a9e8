project('glfw', 'c', version: '3.3.8', default_options: ['c_std=gnu99', 'warning_level=0', 'werror=false'])

cc = meson.get_compiler('c')
names = ['context', 'init', 'input', 'monitor', 'vulkan', 'window', 'egl_context', 'osmesa_context']

if host_machine.system() == 'windows'
  names += [
    'wgl_context',
    'win32_init', 'win32_joystick', 'win32_monitor', 'win32_thread', 'win32_time', 'win32_window',
  ]
  glfw_args = ['-D_GLFW_WIN32', '-DUNICODE', '-D_UNICODE']
  glfw_deps = cc.find_library('gdi32')
elif host_machine.system() == 'linux'
  names += [
    'glx_context', 'linux_joystick', 'posix_thread', 'posix_time',
    'x11_init', 'x11_monitor', 'x11_window', 'xkb_unicode',
  ]
  glfw_args = '-D_GLFW_X11'
  glfw_deps = [dependency('x11'), dependency('threads'), dependency('dl'), cc.find_library('m')]
  # GLFW loads the X extensions at run time, so it needs only their headers.
  foreach name : ['xcursor', 'xi', 'xinerama', 'xrandr']
    assert(dependency(name).found())
  endforeach
else
  error('This wrap builds GLFW for Windows, and for X11 on Linux. Install GLFW 3.3 or later.')
endif

sources = []
foreach name : names
  sources += 'src' / name + '.c'
endforeach

glfw = static_library(
  'glfw',
  sources,
  c_args: glfw_args,
  dependencies: glfw_deps,
  gnu_symbol_visibility: 'hidden',
)
glfw_dep = declare_dependency(link_with: glfw, include_directories: include_directories('include', is_system: true))
