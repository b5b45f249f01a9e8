#!/usr/bin/env python3
"""No source files depend on each other in a circle, and each layer uses only those before it.

A file depends on what it includes, and on the files that define the functions and tables that it
names. The sources are read as text, so the files of every system count.

    layers.py SOURCE_ROOT
"""
import graphlib
import re
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

# As in docs/architecture.md. The last are clients, which may include only the public headers.
LAYERS = ['base', 'cells', 'audio', 'world', 'sim', 'render', 'stage', 'ui', 'formats', 'platform',
          'cli', 'game', 'examples']
CLIENTS = LAYERS[-3:]

COMMENT_OR_LITERAL = re.compile(r'''//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+\'''', re.S)
INCLUDE = re.compile(r'^#include (?:"(.+)"|<(ascast/.+)>)', re.M)
DEFINITION = re.compile(r'^(?!typedef)(static )?\w[\w *]*[ *](\w+)(?:\([^;{]*\) \{|(?:\[\w*\])* =)', re.M)
USE = re.compile(r'(?<![\w.>])(asc_\w+|\w+(?=[(\[]))')

Graph = dict[Path, set[Path]]


def layer_of(file: Path) -> str:
    return file.parts[1] if file.parts[0] == 'libascast' else file.parts[0]


def program_of(file: Path) -> Path:
    """Where a file's names hold: in its example's folder, its client, or the whole library."""
    if file.parts[0] == 'examples':
        return file.parent
    return Path(layer_of(file) if layer_of(file) in CLIENTS else 'libascast')


def includes_of(sources: dict[Path, str]) -> Graph:
    graph: Graph = defaultdict(set)
    for file, text in sources.items():
        for own, public in INCLUDE.findall(text):
            folders = [file.parent, Path(file.parts[0]), Path('libascast'), Path('include')]
            found = [folder / (own or public) for folder in folders]
            graph[file].update([path for path in found if path in sources][:1])
    return graph


def uses_of(sources: dict[Path, str]) -> Graph:
    code = {file: COMMENT_OR_LITERAL.sub('', text) for file, text in sources.items()
            if file.suffix == '.c'}
    defined = {file: DEFINITION.findall(text) for file, text in code.items()}
    homes: dict[tuple[Path, str], set[Path]] = defaultdict(set)
    for file, definitions in defined.items():
        for static, name in definitions:
            # The library's other functions are made static by a macro.
            if not static and (name.startswith('asc_') or layer_of(file) in CLIENTS):
                homes[program_of(file), name].add(file)
    graph: Graph = defaultdict(set)
    for file, text in code.items():
        for name in set(USE.findall(text)) - {name for _, name in defined[file]}:
            graph[file] |= homes[program_of(file), name] or homes[Path('libascast'), name]
    return graph


def circle_in(graph: Graph, unit_of: Callable[[Path], Path]) -> Iterator[str]:
    units: Graph = defaultdict(set)
    for file, needs in graph.items():
        units[unit_of(file)] |= {unit_of(need) for need in needs} - {unit_of(file)}
    try:
        graphlib.TopologicalSorter(units).prepare()
    except graphlib.CycleError as found:
        yield 'a circle: ' + ' -> '.join(unit.as_posix() for unit in reversed(found.args[1]))


def faults_in(root: Path) -> Iterator[str]:
    sources = {path.relative_to(root): path.read_text(encoding='utf-8')
               for top in ('include', 'libascast', 'game', 'examples')
               for path in sorted((root / top).rglob('*.[ch]'))}
    includes, uses = includes_of(sources), uses_of(sources)
    yield from circle_in(includes, lambda file: file.with_suffix(''))
    yield from circle_in(includes, lambda file: Path(*file.parts[:2]))
    yield from circle_in(uses, lambda file: file)
    for file in sources:
        for need in sorted(includes[file] | uses[file]):
            own, other = layer_of(file), layer_of(need)
            if other in ('include', own):
                continue
            if own == 'include' or LAYERS.index(other) > LAYERS.index(own):
                yield f'{file.as_posix()} is below {need.as_posix()}, and uses it'
            elif own in CLIENTS and need in includes[file]:
                yield f'{file.as_posix()} includes {need.as_posix()}, which is private'


# Small trees, each with the fault that must be found in it.
FAULTY = [
    ({'libascast/sim/a.c': '#include "sim/b.h"', 'libascast/sim/a.h': '',
      'libascast/sim/b.h': '#include "a.h"'}, 'a circle'),
    ({'game/a.c': 'void a(void) {\n    b();\n}', 'game/b.c': 'int b(void) {\n    a();\n}'}, 'a circle'),
    ({'game/hud/a.c': '#include "view/b.h"', 'game/view/b.h': '', 'game/hud/c.h': '',
      'game/view/d.c': '#include "hud/c.h"'}, 'a circle'),
    ({'libascast/base/a.c': '#include "sim/b.h"', 'libascast/sim/b.h': ''}, 'is below'),
    ({'libascast/sim/a.c': 'int *a = &asc_b;', 'libascast/ui/b.c': 'int asc_b = 1;'}, 'is below'),
    ({'libascast/cli/a.c': '#include "base/b.h"', 'libascast/base/b.h': ''}, 'is private'),
]


def missed_faults() -> Iterator[str]:
    for files, fault in FAULTY:
        with tempfile.TemporaryDirectory() as folder:
            for name, text in files.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text, encoding='utf-8')
            if not any(fault in found for found in faults_in(Path(folder))):
                yield f'this check misses "{fault}" in {files}'


if __name__ == '__main__':
    sys.exit('\n'.join([*missed_faults(), *faults_in(Path(sys.argv[1]))]) or None)
