"""The data inside gzip, bzip2, xz, Zstandard or zip, known by its first bytes, not its name."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable
from compression import zstd
from typing import IO

# What unpacking raises for a damaged file.
DAMAGE = (
    EOFError,
    NotImplementedError,
    OSError,
    ValueError,
    lzma.LZMAError,
    zipfile.BadZipFile,
    zlib.error,
    zstd.ZstdError,
)

_NOT_DATA = re.compile(r"(^|/)(\.|__MACOSX/|(readme|licen[cs]e)[^/]*$)|/$", re.I)
_DAILYDIALOG = re.compile(r"(^|/)dialogues_(train|validation|test|text)\.txt$")


def unpacked(
    file: IO[bytes], name: str, error: Callable[[str], Exception]
) -> tuple[IO[bytes] | io.BufferedIOBase, str]:
    """The data and its own name. `error` words a refusal as a sentence about the file."""
    magic = file.read(6)
    file.seek(0)
    name = re.sub(r"(?i)\.(gz|bz2|xz|zst)$", "", name)
    if magic.startswith(b"\x1f\x8b"):
        return gzip.GzipFile(fileobj=file), name
    if re.match(rb"BZh[1-9](1A|\x17r)", magic):
        return bz2.BZ2File(file), name
    if magic.startswith(b"\xfd7zXZ"):
        return lzma.LZMAFile(file), name
    if magic.startswith(b"\x28\xb5\x2f\xfd"):
        return zstd.ZstdFile(file), name
    if magic.startswith((b"PK\3\4", b"PK\5\6")):
        archive = zipfile.ZipFile(file)
        member = _only_member(archive, error)
        return archive.open(member), member.filename
    return file, name


def _only_member(archive: zipfile.ZipFile, error: Callable[[str], Exception]) -> zipfile.ZipInfo:
    names = [name for name in archive.namelist() if not _NOT_DATA.search(name)]
    if {"[Content_Types].xml", "content.xml"} & set(names):
        raise error("is a spreadsheet or an office document. Save it as CSV in UTF-8.")
    data = list(filter(_DAILYDIALOG.search, names)) or names
    if len(data) != 1:
        listed = ", ".join(data[:10]) + (" and more" if data[10:] else "") or "no data file"
        raise error(f"holds {listed}. Unpack it, and add one file at a time.")
    member = archive.getinfo(data[0])
    if member.flag_bits & 1:
        raise error("is protected by a password. Unpack it first.")
    # zipfile unpacks the other methods a whole read at a time, which no limit could stop.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise error("is a zip packed by an unusual method. Unpack it first.")
    return member
