#!/usr/bin/env python3
"""Each relative link and picture in the README and the manual leads to a file, and to its heading.

    links.py SOURCE_ROOT
"""
import re
import sys
from pathlib import Path
from urllib.parse import unquote

LINK = re.compile(r'\]\(<?([^)\s>]+)|^\[[^\]]+\]: +(\S+)|(?:src|href)="([^"]+)"')


def prose_of(page):
    """Yields the number and text of each line outside code blocks."""
    is_code = False
    for number, line in enumerate(page.read_text(encoding='utf-8').splitlines(), 1):
        if line.lstrip().startswith('```'):
            is_code = not is_code
        elif not is_code:
            yield number, line


def anchors_of(page):
    return {re.sub(r'[^\w -]', '', line.lstrip('#').strip().lower()).replace(' ', '-')
            for _, line in prose_of(page) if line.startswith('#')}


def resolves(page, link):
    path, _, anchor = unquote(link).partition('#')
    target = page.parent / path if path else page
    if path.startswith('/') or not target.exists():
        return False
    return not anchor or target.suffix != '.md' or anchor in anchors_of(target)


def main(root):
    links = [(page, number, ''.join(groups))
             for page in [root / 'README.md', *sorted(root.glob('docs/**/*.md'))]
             for number, line in prose_of(page)
             for groups in LINK.findall(re.sub(r'`[^`]*`', '', line))]
    relative = [link for link in links if not re.match(r'\w+:', link[2])]
    broken = [link for link in relative if not resolves(link[0], link[2])]
    for page, number, link in broken:
        print(f'{page}:{number}: nothing is at {link}')
    print(f'{len(relative)} links, {len(broken)} broken')
    return 1 if broken or not relative else 0


sys.exit(main(Path(sys.argv[1])))
