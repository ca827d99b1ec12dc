"""CSV and TSV as people save them: finding the separator, the header and the wanted columns."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from more_itertools import peekable

from app.importing.upload import Upload

Row = tuple[int, list[str]]

_SEPARATORS = "\t;,|，"
_SAMPLE_LINES = 200
_MAX_TITLE_ROWS = 10
_MAX_LINES_IN_A_ROW = 200
_IN_QUOTES = r'(?:[^"]++|"")*+'
_QUALIFIER = re.compile(
    r"^(user|bot|chatbot|customer|agent|用户|客户|客服|标准)"
    r"|(name|text|label|entity|node|type|message|s|名称|内容|实体|类型)$"
)
# Header words that are as likely to be a fact's relation, so that one alone says nothing.
_EVERYDAY = {"id", "type", "name", "from", "to", "start", "end", "source", "label", "名称", "类型"}
_ENOUGH_ROWS = 20


@dataclass(frozen=True)
class Shape:
    """`words` has the names of each column, the surest first."""

    holds: str
    command: str
    words: tuple[str, ...]
    # A header whose words mean these columns only when they are together.
    also: tuple[str, ...] = ()

    @property
    def header(self) -> str:
        return ",".join(words.split()[0] for words in self.words)

    def columns(self, names: Sequence[str]) -> list[int] | None:
        """Where each column is, if these names are a header."""
        spellings = [_spellings(name) for name in names]
        plain = [spelling[0] for spelling in spellings]
        if self.also and set(self.also) <= set(plain):
            return [plain.index(word) for word in self.also]
        found: list[int] = []
        for words in self.words:
            places = (
                place
                for word in words.split()
                for exactness in (0, 1)
                for place, spelling in enumerate(spellings)
                if spelling[exactness] == word and place not in found
            )
            if (place := next(places, None)) is None:
                return None
            found.append(place)
        return found

    def resembles_header(self, names: Sequence[str]) -> bool:
        plain = [_spellings(name)[0] for name in names]
        known = {word for word in plain if len(word) > 1 or not word.isascii()}
        known &= {"id", *" ".join(self.words).split()}
        return len(known) > 1 or plain[0] in known or bool(known - _EVERYDAY)


TRIPLES = Shape(
    "facts",
    "rapport knowledge add",
    (
        "head subject subj entity1 node1 e1 source src from start startid entity name h s column1 "
        "col1 头实体 主语 主体 实体1 实体一 头 起点 源 实体 名称",
        "relation predicate relationship rel pred property attribute edge verb link type label r p "
        "column2 col2 关系 谓语 谓词 属性 属性名 类型",
        "tail object obj entity2 node2 e2 target dst destination to end endid value entity t o "
        "column3 col3 尾实体 宾语 客体 实体2 实体二 尾 终点 目标 属性值 值 实体",
    ),
)
PAIRS = Shape(
    "dialogues",
    "rapport corpus add",
    (
        "prompt question instruction input query post request user human customer "
        "context statement pattern message utterance text source src q column1 col1 "
        "问题 提问 问句 问 输入 用户 上文",
        "reply response answer output completion assistant bot chatbot agent target tgt a "
        "column2 col2 回答 回复 答案 答复 答 输出 机器人 助手 客服 下文",
    ),
    also=("inresponseto", "text"),
)


def read(upload: Upload, shape: Shape) -> Iterator[Row]:
    """The shape's columns of each row of data."""
    needed = len(shape.words)
    separator, found = rows(upload, needed)
    sample = list(islice(found, _SAMPLE_LINES))
    if not sample:
        return
    header: list[str] = []
    if (at := _header_row(sample, shape)) is not None:
        for line, cells in sample[:at]:
            if sum(map(bool, cells)) >= len(sample[at][1]):
                upload.skip(line, "it is above the header")
        header, sample = sample[at][1], sample[at + 1 :]
    columns = shape.columns(header) or _unnamed_columns(upload, sample, shape, separator)
    width = len(header) or max(_usual_width(sample, needed, separator), columns[-1] + 1)
    least, repeated = max(columns) + 1, [name.strip() for name in header]
    for line, cells in chain(sample, found):
        if len(cells) > width and separator != "\t":
            cells = _rejoined(cells, width, separator)
        if len(cells) < least:
            upload.skip(line, f"it has {len(cells)} of the {least} columns needed")
        elif len(cells) > width and (separator != "\t" or (shape is PAIRS and not header)):
            upload.skip(line, f"it has too many columns; put text with {separator!r} in quotes")
        elif not header or cells[0].strip() != repeated[0] or [*map(str.strip, cells)] != repeated:
            yield line, [cells[column] for column in columns]


def rows(upload: Upload, needed: int) -> tuple[str, Iterator[Row]]:
    """The separator, and the rows that are not blank, without their trailing empty cells."""
    lines = (pair for pair in upload.lines() if pair[1])
    sample = list(islice(lines, _SAMPLE_LINES))
    if sample and (declared := re.fullmatch(r'(?i)"?sep=([^"\w])"?[,;\s]*', sample[0][1])):
        separator, sample = declared[1], sample[1:]
    else:
        separator = max(_SEPARATORS, key=lambda s: _fit(list(_split(sample, s)), s, needed))
    return separator, _split(chain(sample, lines), separator)


def _fit(sample: list[Row], separator: str, needed: int) -> tuple[bool, bool, int, int]:
    widths = [len(cells) for _, cells in sample]
    return (
        any(_header_row(sample, shape) is not None for shape in (TRIPLES, PAIRS)),
        separator == "\t" and sum(width > 1 for width in widths) * 2 > len(widths),
        sum(width >= needed for width in widths) + widths.count(needed),
        sum(width > 1 for width in widths),
    )


def _split(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[Row]:
    """Unlike the csv module, this reads a quote that does not enclose a whole cell as text."""
    mark = re.escape(separator)
    quoted = rf' *+"({_IN_QUOTES})" *+(?={mark}|\Z)'
    cell = re.compile(rf"(?:{quoted}|([^{mark}]*+))(?:{mark}|\Z)")
    has_quoted = re.compile(rf'(?:^|{mark}) *+"')
    is_open = re.compile(rf'(?:(?>{quoted}|[^{mark}\n]*+){mark})*? *+"{_IN_QUOTES}').fullmatch

    def cells_of(text: str) -> list[str]:
        return [inner.replace('""', '"') or bare for inner, bare in cell.findall(text)]

    ahead = peekable(lines)
    for number, line in ahead:
        if '"' not in line or not has_quoted.search(line):
            cells = line.split(separator)
        else:
            taken: list[tuple[int, str]] = []
            text, is_unclosed = line, is_open(line)
            while is_unclosed and ahead and len(taken) < _MAX_LINES_IN_A_ROW:
                taken.append(next(ahead))
                text += "\n" + taken[-1][1]
                if '"' in taken[-1][1]:
                    is_unclosed = is_open(text)
            if taken and any("\n" in b or ("\n" in q and "\t" in q) for q, b in cell.findall(text)):
                ahead.prepend(*taken)
                text = line
            cells = cells_of(text)
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            yield number, cells


def _header_row(sample: list[Row], shape: Shape) -> int | None:
    top = sample[: _MAX_TITLE_ROWS + 1]
    return next((at for at, (_, cells) in enumerate(top) if shape.columns(cells)), None)


def _unnamed_columns(upload: Upload, sample: list[Row], shape: Shape, separator: str) -> list[int]:
    needed, other = len(shape.words), PAIRS if shape is TRIPLES else TRIPLES
    if _header_row(sample, other) is not None:
        raise upload.error(f"holds {other.holds}. Add it with `{other.command}`.")
    width = _usual_width(sample, needed, separator)
    full = [row for row in sample if len(row[1]) >= width]
    usual = sum(len(_rejoined(cells, needed, separator)) == width for _, cells in sample)
    if width < 2 or (len(sample) >= _ENOUGH_ROWS and usual * 2 < len(sample)):
        raise upload.error(
            f"is in no format that Rapport knows. Give it the columns {shape.header}, "
            "or name its --format."
        )
    is_odd = shape is TRIPLES and _stands_apart([cells[1] for _, cells in full])
    if is_odd or shape.resembles_header(full[0][1]):
        raise upload.error(
            f"has a row at line {full[0][0]} that may be a header or data. "
            f"Make {shape.header} the header, in its place or above it."
        )
    # Columns on the left that are empty, or that number the rows, are not data.
    start = 0
    while width - start > needed and all(re.fullmatch(r"\s*\d*\s*", c[start]) for _, c in full):
        start += 1
    if width - start < needed or (shape is PAIRS and width - start > needed):
        raise upload.error(
            f"has {width} columns and no header. If it holds {other.holds}, use `{other.command}`; "
            f"otherwise give it the header {shape.header} and put text with commas in quotes."
        )
    return list(range(start, start + needed))


def _stands_apart(column: list[str]) -> bool:
    """Whether the first value of a long column is the only one that is never repeated."""
    unrepeated = [value for value, count in Counter(column).items() if count == 1]
    return len(column) >= _ENOUGH_ROWS and unrepeated == column[:1]


def _usual_width(sample: list[Row], needed: int, separator: str) -> int:
    widths = Counter(len(_rejoined(cells, needed, separator)) for _, cells in sample)
    return max(widths, key=lambda width: (widths[width], width == needed, width))


def _rejoined(cells: list[str], width: int, separator: str) -> list[str]:
    """Take each separator that a space follows for punctuation, if that gives the right width."""
    if len(cells) <= width or separator == "\t":
        return cells
    starts = [at for at, cell in enumerate(cells) if not at or not cell.startswith(" ")]
    if len(starts) != width:
        return cells
    return [separator.join(cells[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)]


def _spellings(name: str) -> tuple[str, str]:
    plain = re.sub(r"[(（].*[)）]|[\W_]", "", name[:60].casefold())
    return plain, _QUALIFIER.sub("", plain) if len(plain) > 2 else plain


def unquoted(
    upload: Upload, lines: Iterable[tuple[int, str]], separator: str, maxsplit: int = 2
) -> Iterator[Row]:
    """The rows of a dump of facts, which has a fixed separator and no quoting."""
    is_first = True
    for number, line in lines:
        cells = line.rstrip().split(separator, maxsplit)
        if len(cells) >= 3:
            if not (is_first and TRIPLES.columns(cells)):
                yield number, cells
            is_first = False
        elif line.strip():
            upload.skip(number, f"it is not three parts with {separator!r} between them")
