"""Prints the table that table.h declares: every exported function, read from the public headers.

    describe.py SOURCE_ROOT
"""
import re
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(sys.argv[1]).resolve()
sys.path.insert(0, str(ROOT / 'tools/abi'))
from layouts import Headers  # noqa: E402

HEADERS = Headers(ROOT / 'include')
TEXT = ' '.join(HEADERS.compile(HEADERS.source, '-E', '-P', '-C').split())
COMMENT = r'/\*(?:(?!\*/).)*\*/'
BODIES = dict(re.findall(r'\bstruct (asc_\w+) \{(.*?)\}', re.sub(COMMENT, '', TEXT)))
FUNCTIONS = re.findall(rf'({COMMENT}) __attribute__\(\(visibility\("default"\)\)\) ([^(]*?)(asc_\w+)\((.*?)\);',
                       TEXT)
SORTS = {'float': 'FLOAT', 'double': 'DOUBLE', 'asc_id': 'ID', 'size_t': 'SIZE', '_Bool': 'SWITCH',
         'bool': 'SWITCH'}


def name_callback(found: re.Match[str]) -> str:
    """Gives a type's name to a callback that is spelt out as a parameter."""
    kind = f'callback_{len(HEADERS.aliases)}'
    HEADERS.aliases[kind] = '*'
    print(f'typedef {found[1]}(*{kind}){found[3]};')
    return f' {kind} {found[2]}'


def split_parameters(parameters: str) -> list[tuple[str, str]]:
    """The type and name of each, with an array as a pointer."""
    parameters = re.sub(r'([^,(]*)\(\*(\w+)\)(\(.*?\))', name_callback, parameters)
    found = re.findall(r' ?([^,]*?)(\w+)(\[\w*\])?(?:,|$)', parameters if parameters != 'void' else '')
    return [((kind + '*' * bool(array)).strip(), name) for kind, name, array in found]


def base_of(kind: str) -> str:
    return kind.replace('const', '').replace('*', '').strip()


def is_opaque(base: str) -> bool:
    return base.startswith('asc_') and base not in HEADERS.structs and base not in HEADERS.aliases


def sort_of(kind: str, name: str, has_array: bool) -> str:
    """`has_array` tells that a count beside it is the caller's word on how long an array is."""
    if kind == 'const char *':
        return 'TEXT'
    if '*' in kind or HEADERS.aliases.get(kind) == '*':
        return {'allocator': 'ALLOCATOR', 'user': 'USER'}.get(name, 'POINTER')
    if has_array and re.search(r'(count|^frames)$', name):
        return 'COUNT'
    return SORTS.get(kind, 'INTEGER')


def leaves_of(struct: str, prefix: str = '') -> Iterator[tuple[str, str]]:
    """The path and sort of each field, through inner structs and each array's first element."""
    fields = HEADERS.structs[struct]
    has_array = any(kind == '*' and name.endswith('s') for name, kind, _ in fields)
    for name, kind, lengths in fields:
        path = prefix + name + '[0]' * len(lengths)
        if kind in HEADERS.structs:
            yield from leaves_of(kind, path + '.')
        elif re.search(rf'const char (\*\w+, )*\*{name}\b', BODIES[struct]):
            yield path, 'TEXT'
        else:
            yield path, sort_of('size_t' if name == 'size' else kind, name, has_array)


def function_for(base: str, suffix: str) -> str:
    """The type's `_init` or `_destroy`, as one that takes any pointer."""
    if not any(name == base + suffix for _, _, name, _ in FUNCTIONS):
        return 'NULL'
    size = {'_init': f', sizeof({base})', '_destroy': ''}[suffix]
    print(f'static void any_{base}{suffix}(void *it) {{ {base}{suffix}(it{size}); }}')
    return f'any_{base}{suffix}'


def print_type(base: str) -> None:
    if is_opaque(base):
        print(f'static const api_type type_{base} = {{"{base}", .destroy = {function_for(base, "_destroy")}}};')
        return
    leaves = [f'{{"{path}", SORT_{sort}, offsetof({base}, {path}), sizeof((({base} *)0)->{path})}}'
              if sort not in ('POINTER', 'ALLOCATOR') else
              f'{{"{path}", SORT_{sort}, offsetof({base}, {path}), sizeof(void *)}}'
              for path, sort in leaves_of(base)]
    print(f'static const api_type type_{base} = {{"{base}", sizeof({base}), {len(leaves)}, '
          f'(const api_leaf[]){{{", ".join(leaves)}}}, {function_for(base, "_init")}, NULL}};')


def is_described(base: str) -> bool:
    return base in HEADERS.structs or is_opaque(base)


def value_row(kind: str, name: str, has_array: bool = False) -> str:
    base = base_of(kind)
    sort = 'STRUCT' if kind in HEADERS.structs else 'NOTHING' if kind == 'void' else sort_of(kind, name, has_array)
    size = 0 if kind == 'void' else 'sizeof(void *)' if '*' in kind else f'sizeof({kind})'
    return (f'{{{{"{name}", SORT_{sort}, 0, {size}}}, "{kind}", '
            f'{"&type_" + base if is_described(base) else "NULL"}}}')


def print_function(comment: str, result: str, name: str, parameters: list[tuple[str, str]]) -> str:
    """Prints what calls it, and returns its row."""
    arguments = ', '.join(f'*({kind} *)arguments[{index}]' for index, (kind, _) in enumerate(parameters))
    keep = '' if result == 'void' else f'*({result} *)result = '
    print(f'static void call_{name}(void *const *arguments, void *result) '
          f'{{ (void)arguments; (void)result; {keep}{name}({arguments}); }}')
    has_array = any('*' in kind and each not in ('error', 'allocator') and not is_opaque(base_of(kind))
                    and kind != 'uint64_t *' for kind, each in parameters)
    rows = ', '.join(value_row(kind, each, has_array) for kind, each in parameters) or value_row('void', '')
    return (f'{{"{name}", call_{name}, {value_row(result, "result")}, {len(parameters)}, {{{rows}}}, '
            f'{int("NULL" in comment)}}}')


def main() -> None:
    if len(FUNCTIONS) != TEXT.count('visibility("default")'):
        sys.exit('an exported function has no comment, or a form that describe.py cannot read')
    print('#include "faults/calls/table.h"')
    functions = [(comment, result.strip(), name, split_parameters(parameters))
                 for comment, result, name, parameters in FUNCTIONS]
    bases = {base_of(result) for _, result, _, _ in functions}
    bases |= {base_of(kind) for _, _, _, parameters in functions for kind, _ in parameters}
    described = sorted(filter(is_described, bases))
    for base in described:
        print_type(base)
    print(f'const api_type *const api_types[] = {{{"".join(f"&type_{base}, " for base in described)}NULL}};')
    rows = ',\n'.join([print_function(*function) for function in functions])
    print(f'const api_function api_functions[] = {{{rows}}};\nconst int api_function_count = {len(functions)};')


main()
