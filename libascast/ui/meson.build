subdir('debug')
subdir('menu')
subdir('plan')
subdir('touch')
