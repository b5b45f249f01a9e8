if has_game and cc.has_function('mallinfo2', prefix: '#include <malloc.h>')
  has_own_heap = get_option('b_sanitize').contains('address') and cc.get_id() == 'clang'
  soak = executable(
    'ascast-soak',
    files('soak/inspect.c', 'soak/main.c', 'soak/meddler.c', 'soak/monkey.c', 'soak/speaker.c'),
    '../play/screens_player.c',
    has_own_heap ? 'soak/heap_sanitizer.c' : 'soak/heap_glibc.c',
    scratch_source,
    include_directories: game_includes,
    link_with: [mall_game, mall_rules],
    dependencies: platform_test_dep,
  )
  # glibc counts the blocks in its threads' caches as in use.
  test('soak', soak, args: '10000', env: {'GLIBC_TUNABLES': 'glibc.malloc.tcache_count=0'}, timeout: 300)
endif

if has_game
  program = executable(
    'test-saves',
    files('saves.c', '../play/screens_player.c'),
    scratch_source,
    include_directories: game_includes,
    link_with: [mall_game, mall_rules, ascast_platform],
    dependencies: test_dep,
  )
  test('saves', program, timeout: 300)
endif

test('sharing', executable('test-sharing', 'sharing.c', dependencies: [test_dep, dive_dep]), timeout: 300)

api_table = custom_target(
  output: 'api_table.c',
  command: [python, '-B', files('calls/describe.py'), meson.project_source_root()],
  depend_files: [public_headers, platform_headers],
  capture: true,
)
trials = static_library(
  'test-trials',
  files('calls/objects.c', 'calls/special.c', 'calls/structs.c', 'calls/trial.c', 'calls/uses.c', 'calls/values.c'),
  api_table,
  scratch_source,
  dependencies: test_dep.partial_dependency(compile_args: true, includes: true),
)
foreach name : ['bad-arguments', 'no-memory']
  source = 'calls' / name.underscorify() + '.c'
  test(name, executable('test-' + name, source, link_with: trials, dependencies: platform_test_dep), timeout: 600)
endforeach
