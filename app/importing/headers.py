"""What people call the columns of a table, or the keys of a JSON record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_QUALIFIER = re.compile(
    r"^(user|bot|chatbot|customer|agent|用户|客户|客服|标准)"
    r"|(name|text|label|entity|node|type|message|s|名称|内容|实体|类型)$"
)
# Header words that are as likely to be a fact's relation, so that one alone says nothing.
_EVERYDAY = {"id", "type", "name", "from", "to", "start", "end", "source", "label", "名称", "类型"}
_MAX_COLUMNS = 200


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
        spellings = [_spellings(name) for name in names[:_MAX_COLUMNS]]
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
        plain = [_spellings(name)[0] for name in names[:_MAX_COLUMNS]]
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


def _spellings(name: str) -> tuple[str, str]:
    plain = re.sub(r"[(（].*[)）]|[\W_]", "", name[:60].casefold())
    return plain, _QUALIFIER.sub("", plain) if len(plain) > 2 else plain
