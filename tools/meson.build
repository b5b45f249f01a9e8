# Programs that run during the build, so they are compiled for the machine that builds.
add_languages('c', native: true)
embed_tool = executable('embed', 'embed.c', native: true)
