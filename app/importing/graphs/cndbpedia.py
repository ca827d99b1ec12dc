"""CN-DBpedia's dump: three columns, no quoting, and <a> marks around linked names."""

import re
from collections.abc import Iterator

from app.importing import table
from app.importing.upload import Upload
from knowledge.own.records import Triple

_RELATIONS = {"BaiduCARD": "简介", "BaiduTAG": "标签"}
_LINK_MARK = re.compile(r"</?a>")


def recognises(upload: Upload) -> bool:
    return bool(re.search(r"\t *Baidu(CARD|TAG) *\t|\t[^\t\n<]*<a>", upload.head))


def read(upload: Upload) -> Iterator[tuple[int, Triple]]:
    lines = ((number, _LINK_MARK.sub("", line)) for number, line in upload.lines())
    for number, (head, relation, tail) in table.unquoted(upload, lines, "\t"):
        yield number, Triple(head, _RELATIONS.get(relation.strip(), relation), tail)
