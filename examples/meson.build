# A callback need not use all that it is given.
example_args = cc.get_supported_arguments('-Wno-unused-parameter')

walk_example = executable('walk', 'walk.c', c_args: example_args, dependencies: ascast_platform_dep)
