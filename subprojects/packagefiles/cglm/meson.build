# Only the inline functions are used, so there is nothing to compile.
project('cglm', version: '0.8.8')
cglm_dep = declare_dependency(include_directories: include_directories('include', is_system: true))
