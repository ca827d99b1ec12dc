"""A file that a user brought: unpacked, decoded and held to limits, whatever its format."""

import bz2
import codecs
import gzip
import io
import json
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO, Any, Protocol, TypeVar

from app.messages import printable
from models.errors import RapportError

MAX_STREAMED_BYTES = 20 * 10**9
MAX_WHOLE_BYTES = 200 * 10**6
MAX_LINE_CHARACTERS = 10**6
MAX_UNPACKING_RATIO = 1000
ANY_RATIO_BELOW_BYTES = 100 * 10**6
MAX_DEPTH = 64
KEPT_BAD_LINES = 20

_BLOCK_BYTES = 1 << 16
_PACKED_SUFFIX = re.compile(r"\.(gz|bz2|xz)$")
_NOT_DATA = re.compile(r"(^|/)(\.|__MACOSX/|(readme|licen[cs]e)[^/]*$)|/$", re.I)
_DAILYDIALOG = re.compile(r"(^|/)dialogues_(train|validation|test|text)\.txt$")
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')
_DAMAGED = (EOFError, OSError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)
_NAME_ENCODING = "Save it as UTF-8, or name its encoding with --encoding (gb18030, utf-16, cp1252)."

T_co = TypeVar("T_co", covariant=True)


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
        try:
            "a".encode(self.encoding)
        except (LookupError, ValueError) as error:
            raise RapportError(
                f"{self.encoding!r} is not an encoding. Give --encoding a name such as gb18030."
            ) from error

    def check(self) -> None:
        """Refuses at once a file that is missing, empty, damaged or past the limit."""
        _ = self._first_block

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
        name = self._data_name if self._first_block else ""
        return PurePosixPath(_PACKED_SUFFIX.sub("", name.lower())).suffix

    @cached_property
    def head(self) -> str:
        """How the text starts, for recognising its format."""
        return "" if self.is_database else next(self._decoded(iter([self._first_block])))

    @cached_property
    def head_lines(self) -> list[str]:
        return [line.strip() for line in self.head.split("\n") if line.strip()][:100]

    @property
    def is_json(self) -> bool:
        return self.suffix in (".json", ".jsonl", ".ndjson") or bool(_JSON_START.match(self.head))

    def mostly(self, pattern: str) -> bool:
        """Whether at least half of the first lines hold the pattern."""
        matching = sum(bool(re.search(pattern, line[:2000])) for line in self.head_lines)
        return matching * 2 >= len(self.head_lines) > 0

    def blocks(self, is_whole: bool = False) -> Iterator[bytes]:
        return self._blocks(MAX_WHOLE_BYTES if is_whole else MAX_STREAMED_BYTES, self.on_progress)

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

    def text(self) -> str:
        return "".join(self._decoded(self.blocks(is_whole=True)))

    def json(self) -> Any:
        """Numbers stay as they were written."""
        try:
            return json.loads(self.text(), parse_int=str, parse_float=str, strict=False)
        except json.JSONDecodeError as error:
            raise self.syntax_error("JSON", error.lineno, error.msg) from error
        except RecursionError as error:
            raise self.too_deep() from error

    @cached_property
    def _first_block(self) -> bytes:
        if not (block := next(self._blocks(MAX_STREAMED_BYTES, lambda _: None), b"")):
            raise self.error("is empty. Check that it was saved or downloaded in full.")
        return block

    def _decoded(self, blocks: Iterator[bytes]) -> Iterator[str]:
        codec = codecs.getincrementaldecoder(self.encoding)()
        decoder = io.IncrementalNewlineDecoder(codec, translate=True)
        try:
            first = decoder.decode(next(blocks, b""))
            if "\0" in first:
                raise self.error(f"is binary, or text in another encoding. {_NAME_ENCODING}")
            yield first.lstrip("\ufeff")
            yield from map(decoder.decode, blocks)
            yield decoder.decode(b"", final=True)
        except UnicodeError as error:
            name = self.encoding.removesuffix("-sig")
            raise self.error(f"is not {name} text. {_NAME_ENCODING}") from error

    def _blocks(self, limit: int, on_progress: Callable[[int], None]) -> Iterator[bytes]:
        with ExitStack() as stack:
            file = stack.enter_context(self._open())
            size, unpacked, reported = self.path.stat().st_size, 0, 0
            try:
                data = self._unpacked(file)
                stack.callback(data.close)
                while block := data.read(_BLOCK_BYTES):
                    unpacked += len(block)
                    self._check_size(size, unpacked, limit)
                    on_progress(max(file.tell() - reported, 0))
                    reported = max(file.tell(), reported)
                    yield block
            except (*_DAMAGED, NotImplementedError) as error:
                raise self.error("is damaged or cut short. Download or pack it again.") from error
            on_progress(max(size - reported, 0))

    def _check_size(self, size: int, unpacked: int, limit: int) -> None:
        if max(size, unpacked) > limit:
            amount = f"{limit // 10**9} GB" if limit >= 10**9 else f"{limit // 10**6} MB"
            raise self.error(f"holds over {amount}, the limit for its format. Split it up.")
        if unpacked > max(ANY_RATIO_BELOW_BYTES, size * MAX_UNPACKING_RATIO):
            raise self.error(
                f"unpacks to over {MAX_UNPACKING_RATIO:,} times its size. "
                "If you trust it, unpack it first."
            )

    def _open(self) -> IO[bytes]:
        try:
            if self.path.exists() and not self.path.is_file():
                raise self.error("is a folder or a device. Name one file.")
            return self.path.open("rb")
        except OSError as error:
            raise self.error(f"cannot be opened ({error.strerror}). Check the path.") from error

    def _unpacked(self, file: IO[bytes]) -> IO[bytes] | io.BufferedIOBase:
        magic = file.read(6)
        file.seek(0)
        if magic.startswith(b"\x1f\x8b"):
            return gzip.GzipFile(fileobj=file)
        if re.match(rb"BZh[1-9](1A|\x17r)", magic):
            return bz2.BZ2File(file)
        if magic.startswith(b"\xfd7zXZ"):
            return lzma.LZMAFile(file)
        if magic.startswith((b"PK\3\4", b"PK\5\6")):
            return self._member(zipfile.ZipFile(file))
        return file

    def _member(self, archive: zipfile.ZipFile) -> IO[bytes]:
        names = [name for name in archive.namelist() if not _NOT_DATA.search(name)]
        if {"[Content_Types].xml", "content.xml"} & set(names):
            raise self.error("is a spreadsheet or an office document. Save it as CSV in UTF-8.")
        data = list(filter(_DAILYDIALOG.search, names)) or names
        if len(data) != 1:
            listed = ", ".join(data[:10]) + (" and more" if data[10:] else "") or "no data file"
            raise self.error(f"holds {listed}. Unpack it, and add one file at a time.")
        member = archive.getinfo(data[0])
        if member.flag_bits & 1:
            raise self.error("is protected by a password. Unpack it first.")
        # zipfile unpacks the other methods a whole read at a time, which no limit could stop.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.error("is a zip packed by an unusual method. Unpack it first.")
        self._data_name = member.filename
        return archive.open(member)


class Reader(Protocol[T_co]):
    """The module of one format."""

    def recognises(self, upload: Upload) -> bool: ...

    def read(self, upload: Upload) -> Iterator[T_co]: ...


def recognised(upload: Upload, formats: Mapping[str, Reader[object]]) -> str | None:
    return next((name for name, reader in formats.items() if reader.recognises(upload)), None)


def named(name: str, formats: Mapping[str, Reader[T_co]]) -> Reader[T_co]:
    if name.lower() not in formats:
        raise RapportError(f"{name!r} is not a format. Use one of {', '.join(sorted(formats))}.")
    return formats[name.lower()]


def tidy(text: str) -> str:
    """`printable`, quickly for text that needs nothing done."""
    return text.strip() if text.isprintable() and "  " not in text else printable(text)
