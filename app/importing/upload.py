"""A file that a user brought: unpacked, decoded and held to limits, whatever its format."""

import codecs
import io
import json
import re
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from functools import cached_property
from itertools import chain, islice
from pathlib import Path, PurePosixPath
from typing import IO, Any

from app.importing import packing
from app.messages import printable
from models.errors import RapportError

MAX_STREAMED_BYTES = 20 * 10**9
MAX_JSON_BYTES = 200 * 10**6
MAX_LINE_CHARACTERS = 10**6
MAX_GROWTH = 300
ANY_GROWTH_BELOW_BYTES = 10 * 10**6
MAX_DEPTH = 64
KEPT_BAD_LINES = 20

_BLOCK_BYTES = 1 << 16
_BLOCKS_UNPACKED_AHEAD = 1300  # gzip reads 128 kB ahead, which hides a bomb for its first 70 MB.
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')
_NAME_ENCODING = "Save it as UTF-8, or name its encoding with --encoding (gb18030, utf-16, cp1252)."

ObjectHook = Callable[[dict[str, Any]], object] | None


class Upload:
    """`bad_lines` holds (line, reason). The line is 0 where a parser gives no positions."""

    def __init__(
        self,
        path: Path,
        encoding: str | None = None,
        on_progress: Callable[[int], None] = lambda _: None,
    ) -> None:
        self.path = path
        self.encoding = encoding or "utf-8-sig"
        self.on_progress = on_progress
        self.bad_lines: list[tuple[int, str]] = []
        self.bad_count = 0
        self._data_name = path.name
        self._unpacked = 0
        try:
            "a".encode(self.encoding)
        except (LookupError, ValueError) as error:
            raise RapportError(
                f"{self.encoding!r} is not an encoding. Give --encoding a name such as gb18030."
            ) from error

    def check(self) -> None:
        """Refuses at once a file that is missing, empty, damaged or past the limit."""
        _ = self._first_block

    def check_expansion(self, characters: int, abbreviations: str) -> None:
        """`characters` is how much text the data read so far has turned into."""
        if _is_overgrown(characters, self._unpacked):
            raise self.error(
                f"has {abbreviations} that expand to over {MAX_GROWTH} times its size. "
                "Write their text out."
            )

    def skip(self, line: int, reason: str) -> None:
        self.bad_count += 1
        if len(self.bad_lines) < KEPT_BAD_LINES:
            self.bad_lines.append((line, printable(reason)[:200]))

    def error(self, predicate: str) -> RapportError:
        """The error whose sentence starts with this file's name."""
        return RapportError(printable(f"{self.path} {predicate}"))

    def syntax_error(self, language: str, line: int | None, cause: object) -> RapportError:
        where = f" at line {line}" if line else ""
        return self.error(f"is not valid {language}{where}: {str(cause)[:200]}. Correct it there.")

    def too_deep(self) -> RapportError:
        return self.error("is nested too deeply to be read. Export it in a flatter form.")

    def holds_no(self, things: str) -> RapportError:
        if not self.bad_lines:
            return self.error(f"holds no {things}. Check the file, or name its --format.")
        line, reason = self.bad_lines[0]
        first = f"line {line}: {reason}" if line else reason
        return self.error(f"holds no usable {things} ({first}). Correct it, or name its --format.")

    @cached_property
    def is_database(self) -> bool:
        return self._first_block.startswith(b"SQLite format 3\0")

    @cached_property
    def suffix(self) -> str:
        """That of the data inside any packing, in lower case."""
        self.check()
        return PurePosixPath(self._data_name).suffix.lower()

    @cached_property
    def head(self) -> str:
        """How the text starts, for recognising its format."""
        head = "" if self.is_database else next(self._decoded(iter([self._first_block])))
        if re.match(r"(?i)\s*<(!doctype )?html[\s>]", head):
            raise self.error("is a web page. Download the raw file instead.")
        return head

    @cached_property
    def head_lines(self) -> list[str]:
        return [line.strip() for line in self.head.split("\n") if line.strip()][:100]

    @property
    def is_json(self) -> bool:
        return self.suffix in (".json", ".jsonl", ".ndjson") or bool(_JSON_START.match(self.head))

    @property
    def is_linked_data(self) -> bool:
        return self.is_json and bool(re.search(r'"@(context|graph|id)"\s*:', self.head))

    def mostly(self, pattern: str) -> bool:
        """Whether at least half of the first lines hold the pattern."""
        matching = sum(bool(re.search(pattern, line[:2000])) for line in self.head_lines)
        return matching * 2 >= len(self.head_lines) > 0

    def blocks(self, limit: int = MAX_STREAMED_BYTES) -> Iterator[bytes]:
        return self._blocks(limit, self.on_progress)

    def chunks(self) -> Iterator[str]:
        """The text, with every kind of line ending as a line feed."""
        return self._decoded(self.blocks())

    def lines(self) -> Iterator[tuple[int, str]]:
        number, rest = 1, ""
        for chunk in self.chunks():
            lines = (rest + chunk).split("\n")
            if len(lines[0]) > MAX_LINE_CHARACTERS:
                raise self.error(f"has over 1 MB on line {number}. Put one record on each line.")
            rest = lines.pop()
            yield from enumerate(lines, number)
            number += len(lines)
        if rest:
            yield number, rest

    def text(self, limit: int) -> str:
        return "".join(self._decoded(self.blocks(limit)))

    def json(self, object_hook: ObjectHook = None) -> Any:
        try:
            return parse_json(self.text(MAX_JSON_BYTES), object_hook)
        except json.JSONDecodeError as error:
            raise self.syntax_error("JSON", error.lineno, error.msg) from error
        except RecursionError as error:
            raise self.too_deep() from error

    @cached_property
    def _first_block(self) -> bytes:
        with closing(self._blocks(MAX_STREAMED_BYTES, lambda _: None)) as blocks:
            if not (block := next(blocks, b"")):
                raise self.error("is empty. Check that it was saved or downloaded in full.")
            # Unpacking is far quicker than parsing, so a bomb is found sooner this way.
            deque(islice(blocks, _BLOCKS_UNPACKED_AHEAD), maxlen=0)
        return block

    def _decoded(self, blocks: Iterator[bytes]) -> Iterator[str]:
        codec = codecs.getincrementaldecoder(self.encoding)()
        decoder = io.IncrementalNewlineDecoder(codec, translate=True)
        line = 1
        try:
            for count, block in enumerate(chain(blocks, [b""])):
                text = decoder.decode(block, final=not block)
                if not count and "\0" in text:
                    raise self.error(f"is binary, or text in another encoding. {_NAME_ENCODING}")
                yield text if count else text.lstrip("\ufeff")
                line += text.count("\n")
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += error.object.count(b"\n", 0, error.start)
            name = self.encoding.removesuffix("-sig")
            raise self.error(f"is not {name} text at line {line}. {_NAME_ENCODING}") from error

    def _blocks(self, limit: int, on_progress: Callable[[int], None]) -> Generator[bytes]:
        with ExitStack() as stack:
            file = stack.enter_context(self._open())
            size, unpacked, reported = self.path.stat().st_size, 0, 0
            try:
                data, self._data_name = packing.unpacked(file, self.path.name, self.error)
                stack.callback(data.close)
                while block := data.read(_BLOCK_BYTES):
                    unpacked += len(block)
                    self._unpacked = max(unpacked, self._unpacked)
                    self._check_size(max(size, unpacked), limit)
                    self._check_packing(unpacked, file.tell())
                    on_progress(max(file.tell() - reported, 0))
                    reported = max(file.tell(), reported)
                    yield block
            except packing.DAMAGE as error:
                raise self.error("is damaged or cut short. Download or pack it again.") from error
            on_progress(max(size - reported, 0))

    def _check_size(self, size: int, limit: int) -> None:
        if size > limit:
            amount = f"{limit // 10**9} GB" if limit >= 10**9 else f"{limit // 10**6} MB"
            raise self.error(f"holds over {amount}, the limit for its format. Split it up.")

    def _check_packing(self, unpacked: int, packed: int) -> None:
        if _is_overgrown(unpacked, packed):
            raise self.error(
                f"unpacks to over {MAX_GROWTH} times its size. If you trust it, unpack it first."
            )

    def _open(self) -> IO[bytes]:
        try:
            if self.path.exists() and not self.path.is_file():
                raise self.error("is a folder or a device. Name one file.")
            return self.path.open("rb")
        except OSError as error:
            raise self.error(f"cannot be opened ({error.strerror}). Check the path.") from error


def _is_overgrown(size: int, original: int) -> bool:
    return size > ANY_GROWTH_BELOW_BYTES and size > original * MAX_GROWTH


def parse_json(text: str, object_hook: ObjectHook = None) -> Any:
    """Numbers stay as they were written. NaN, which pandas writes for no value, is null."""
    return json.loads(
        text,
        object_hook=object_hook,
        parse_int=str,
        parse_float=str,
        parse_constant=lambda _: None,
        strict=False,
    )


def tidy(text: str) -> str:
    """`printable`, quickly for text that needs nothing done."""
    return text.strip() if text.isprintable() and "  " not in text else printable(text)
