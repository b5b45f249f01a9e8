# What makes a page of a program. pack.py finds the rest beside itself.
page_packer = find_program('page/pack.py')
page_parts = files(
  'page/display.js',
  'page/input.js',
  'page/launch.js',
  'page/shell.html',
  'page/sound.js',
  'page/storage.js',
)

page_folder = get_option('datadir') / 'ascast/web'
install_data(page_parts, 'page/emscripten.ini', 'page/pack.py', install_dir: page_folder, install_tag: 'devel')
own_variables += {'page_packer': page_packer.full_path()}
installed_variables += {'page_packer': '${prefix}' / page_folder / 'pack.py'}
