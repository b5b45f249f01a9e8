# The kernel is written once over lanes.h, and compiled again where AVX2 may be found at run time.
kernel_sources = files(
  'kernel/bands.c',
  'kernel/depths.c',
  'kernel/edges.c',
  'kernel/glass.c',
  'kernel/grain.c',
  'kernel/kernel.c',
  'kernel/mute.c',
  'kernel/output.c',
  'kernel/panels.c',
  'kernel/pieces.c',
  'kernel/props.c',
  'kernel/reflect.c',
  'kernel/sectors.c',
  'kernel/shade.c',
  'kernel/tint.c',
  'kernel/writing.c',
)

core_sources += kernel_sources + files(
  'cast.c',
  'effects/burst.c',
  'effects/flash.c',
  'effects/mote.c',
  'effects/mote_cells.c',
  'effects/particles.c',
  'figures/billboard.c',
  'figures/billboard_light.c',
  'figures/figure_light.c',
  'figures/figures.c',
  'figures/halo.c',
  'figures/lettering.c',
  'figures/lettering_cells.c',
  'figures/pose.c',
  'figures/shadow.c',
  'figures/silhouette.c',
  'hand/draw.c',
  'hand/motion.c',
  'hand/reduce.c',
  'hand/weapons.c',
  'renderer.c',
  'scene.c',
  'shadow_map.c',
)

has_avx2 = host_machine.cpu_family() == 'x86_64'
avx2_args = ['-DASC_KERNEL_AVX2', '-mavx2']
if has_avx2 and is_windows and cc.get_id() == 'gcc'
  # GCC spills 32-byte vectors there with moves that fault on a stack that it aligns to only 16 (its
  # bug 54412). From binutils 2.38 the assembler can write the moves that need no alignment.
  avx2_args += '-Wa,-muse-unaligned-vector-move'
  has_avx2 = cc.has_multi_arguments(avx2_args)
endif

if has_avx2
  core_args += '-DASC_HAS_AVX2_KERNEL'
  kernel_avx2 = static_library(
    'kernel-avx2',
    kernel_sources,
    c_args: core_args + avx2_args,
    include_directories: [public_includes, private_includes],
    dependencies: core_deps,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
  core_objects += kernel_avx2.extract_all_objects(recursive: false)
endif
