"""Copies a compilation database without its repeats, each of which clang-tidy would check again.

    one_command_each.py BUILD_FOLDER OUTPUT_FOLDER

A file that is compiled with other macros, as the AVX2 kernel is, keeps a command for each set.
"""
import json
import re
import sys
from pathlib import Path

source, output = (Path(folder, 'compile_commands.json') for folder in sys.argv[1:])
commands = {}
for entry in json.loads(source.read_text()):
    macros = frozenset(re.findall(r'-D(\w+)', entry['command']))
    # These name files and mark exports, and choose no code.
    choices = {macro for macro in macros if not re.search('_PATH$|_ROOT$|^ASC_BUILDING$', macro)}
    commands.setdefault((entry['file'], frozenset(choices)), entry)
output.parent.mkdir(parents=True, exist_ok=True)
output.write_text(json.dumps(list(commands.values())))
