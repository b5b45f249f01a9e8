"""Turns the manual's pages from GitHub's Markdown into Doxygen's."""
import re
import shutil
from html import escape

# Doxygen finds commands and Markdown even within code, so such marks pass through it disguised as
# private-use characters.
DISGUISES = {mark: chr(0xE000 + ord(mark)) for mark in '\\@#%<>&$"\'`*|[]~.-:'}


def slug(heading):
    return re.sub(r'[^\w -]', '', heading.strip().lower()).replace(' ', '-')


def label(page, anchor=''):
    """Doxygen's labels are shared by all pages."""
    return '-'.join(filter(None, ['manual', page.stem.lower(), anchor]))


def convert_link(match, page, root, html):
    mark, text, address = match.groups()
    if re.match(r'\w+:', address):
        return match[0]
    path, _, anchor = address.partition('#')
    target = (page.parent / path).resolve() if path else page
    if target.suffix == '.md' and target.parent in (root, root / 'docs'):
        return f'<a href="{label(target)}.html#{label(target, anchor) if anchor else ""}">{text}</a>'
    if target.parent == root / 'include/ascast':
        return f'<a href="{target.stem.replace("_", "__")}_8h.html">{text}</a>'
    if target.is_dir():
        return text
    # Anything else travels with the pages; browsers show source files only if they are called .txt.
    name = f'files/{target.relative_to(root)}{"" if target.suffix in (".png", ".gif", ".webp") else ".txt"}'
    (html / name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(target, html / name)
    return f'<img src="{name}" alt="{text}">' if mark else f'<a href="{name}">{text}</a>'


def disguise(text, marks=DISGUISES):
    return text.translate({ord(mark): DISGUISES[mark] for mark in marks})


def reveal(page):
    marks = {ord(hidden): escape(mark) for mark, hidden in DISGUISES.items()}
    page.write_text(page.read_text(encoding='utf-8').translate(marks), encoding='utf-8')


def as_code(text):
    return f'<code>{disguise(text)}</code>'


def convert_line(line, page, root, html):
    def convert_piece(piece):
        return as_code(piece.strip('`').replace('\\|', '|')) if piece[0] == '`' else piece

    pieces = re.split(r'(``.+?``|`[^`]+`|\]\([^)]*\)|<!--.*?-->|</?(?:img|br|a|p)\b[^>]*>)', line)
    line = ''.join(disguise(piece, '\\@#%<&$') if index % 2 == 0 else convert_piece(piece)
                   for index, piece in enumerate(pieces))
    return re.sub(r'(!?)\[([^\]]*)\]\(([^)]*)\)', lambda found: convert_link(found, page, root, html), line)


def convert(page, root, html):
    lines, is_code, seen = [], False, set()
    for line in page.read_text(encoding='utf-8').splitlines():
        heading = re.match(r'(#+) (.*)', line)
        if line.lstrip().startswith('```'):
            is_code = not is_code
            lines.append(('@code{.c}' if line.endswith('`c') else '@code{.unparsed}') if is_code else '@endcode')
        elif is_code:
            lines.append(line)
        elif heading:
            name = label(page, slug(heading[2]) if seen else '')
            lines.append(f'{heading[1]} {heading[2].replace("`", "")}' + ('' if name in seen else f' {{#{name}}}'))
            seen.add(name)
        else:
            lines.append(convert_line(line, page, root, html))
    return '\n'.join(lines) + '\n'
