# Only the parsers are compiled again, with libFuzzer's counters. They take the place of their
# twins in the sanitized library, whose other parts are linked as they are.
counted = ['-fsanitize=fuzzer-no-link']
counted_parsers = static_library(
  'counted-parsers',
  parser_sources,
  'fuzz.c',
  c_args: core_args + counted,
  include_directories: test_includes,
  dependencies: core_deps,
  build_by_default: false,
)

fuzz_targets = {
  'level': files('level.c', 'small_bake.c', 'words.c'),
  'png': files('png.c', 'image.c'),
  'rexpaint': files('rexpaint.c', 'image.c'),
  'script': files('script.c', 'words.c'),
}
fuzz_includes = []
fuzz_libraries = {}
if get_option('platform') and has_terminal
  fuzz_targets += {'terminal': files('terminal.c') + terminal_input_sources}
endif
if has_game
  fuzz_targets += {'settings': files('settings.c', 'words.c') + file_format_sources}
  fuzz_targets += {'story': files('story.c', 'small_bake.c', 'words.c', '../../game/rules/model/story.c')}
  fuzz_includes += game_includes
  fuzz_libraries += {'settings': [mall_game, mall_rules, ascast_platform], 'story': [mall_rules]}
endif

foreach name, sources : fuzz_targets
  executable(
    'fuzz-' + name,
    sources,
    c_args: counted + ['-D_POSIX_C_SOURCE=200809L'],
    link_args: '-fsanitize=fuzzer',
    include_directories: fuzz_includes,
    link_whole: counted_parsers,
    link_with: fuzz_libraries.get(name, []),
    dependencies: test_dep,
    build_by_default: false,
  )
endforeach
