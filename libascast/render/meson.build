# The kernel is written once over lanes.h, and compiled again for AVX2 and AVX-512, which may be found
# at run time.
kernel_sources = files(
  'kernel/bands.c',
  'kernel/depths.c',
  'kernel/edges.c',
  'kernel/glass.c',
  'kernel/grain.c',
  'kernel/halo.c',
  'kernel/kernel.c',
  'kernel/lighting.c',
  'kernel/members.c',
  'kernel/mute.c',
  'kernel/output.c',
  'kernel/panels.c',
  'kernel/pieces.c',
  'kernel/props.c',
  'kernel/puffs.c',
  'kernel/reflect.c',
  'kernel/sectors.c',
  'kernel/shade.c',
  'kernel/shadows.c',
  'kernel/sprites.c',
  'kernel/tint.c',
  'kernel/wardrobe.c',
  'kernel/writing.c',
)

core_sources += kernel_sources + files(
  'cast.c',
  'dispatch.c',
  'effects/burst.c',
  'effects/flash.c',
  'effects/mote.c',
  'effects/mote_cells.c',
  'effects/particles.c',
  'figures/billboard_light.c',
  'figures/billboard_place.c',
  'figures/dab_details.c',
  'figures/dab_minified.c',
  'figures/figures.c',
  'figures/lettering.c',
  'figures/lettering_cells.c',
  'figures/lettering_sight.c',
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

wide_kernels = {
  # Under GCC's usual tuning a struct is copied 16 bytes at a time, and a load of 32 then stalls.
  'avx2': ['-DASC_KERNEL_AVX2', '-mavx2', '-mtune=skylake-avx512'],
  'avx512': ['-DASC_KERNEL_AVX512', '-mavx512bw', '-mavx512dq', '-mavx512vl'],
}
# GCC would build each integer constant with three instructions in place of one load, and copy
# neighbouring pointers as a vector, whose load then stalls on their two stores.
wide_args = ['-mbmi', '-mbmi2', '-fno-tree-slp-vectorize']
if cc.get_id() == 'gcc'
  wide_args += '-mtune-ctrl=^inter_unit_moves_to_vec'
endif
has_wide_kernels = host_machine.cpu_family() == 'x86_64'
if has_wide_kernels and is_windows and cc.get_id() == 'gcc'
  # GCC spills wide vectors there with moves that fault on a stack that it aligns to only 16 (its
  # bug 54412). From binutils 2.38 the assembler can write the moves that need no alignment.
  wide_args += '-Wa,-muse-unaligned-vector-move'
  has_wide_kernels = cc.has_multi_arguments(wide_args)
endif

if has_wide_kernels
  core_args += '-DASC_HAS_WIDE_KERNELS'
  foreach name, args : wide_kernels
    wide_kernel = static_library(
      'kernel-' + name,
      kernel_sources,
      c_args: core_args + wide_args + args,
      include_directories: [public_includes, private_includes],
      dependencies: core_deps,
      gnu_symbol_visibility: 'hidden',
      pic: true,
    )
    core_objects += wide_kernel.extract_all_objects(recursive: false)
  endforeach
endif
