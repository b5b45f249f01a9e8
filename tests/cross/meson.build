# What windows.py runs under Wine beside the game, the command and the examples.
alias_target(
  'windows-test-programs',
  executable('launch', 'windows_launch.c', c_args: strict_args, build_by_default: false),
  executable('tone', 'windows_tone.c', c_args: strict_args, dependencies: ascast_platform_dep, build_by_default: false),
)
