"""Finds the hand-ins in a folder or a zip, and sorts them by student."""

from __future__ import annotations

import io
import os
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from civwidgets.core.errors import CivError
from civwidgets.core.saves import files
from civwidgets.core.text.names import quote
from civwidgets.teach.progress import records as progress
from civwidgets.teach.progress.records import Progress, person

MAX_FILES = 10_000  # in a zip, with those of the zips in it
MAX_UNPACKED = 200_000_000  # bytes, likewise
MAX_HAND_IN = 5_000_000  # bytes; the whole course is under 50,000
MAX_NESTING = 3
_JUNK = re.compile(r"\..*|~\$.*|__macosx|(eh)?thumbs\.db|desktop\.ini|icon\r", re.IGNORECASE)
# Also as a spreadsheet saves it again.
_OUR_CSV = re.compile(r"\W*file\W+name\W+solved\W.*hints\W+dead_ends\W+problem\b")
_ZIP_FAULTS = (BadZipFile, zlib.error, OSError, EOFError, ValueError, NotImplementedError)


class HandIn(NamedTuple):
    file: str  # its path, through any zips
    progress: Progress | None
    problem: str = ""  # why it has no progress


@dataclass
class _Allowance:
    files: int = MAX_FILES
    size: int = MAX_UNPACKED


def by_student(source: object) -> list[list[HandIn]]:
    """Each student's hand-ins. A file with no name in it, or that cannot be read, stands alone."""
    found = _without_unpacked_copies(list(_everything(source)))
    if not found:
        raise CivError(f"{quote(str(source))} has no files that could be hand-ins.")
    students: list[list[HandIn]] = []
    by_name: dict[str, list[list[HandIn]]] = {}
    for it in found:
        namesakes = by_name.setdefault(_name(it), [])
        known = next((own for own in namesakes if any(_one_student(it, of) for of in own)), None)
        if known is None:
            students.append(known := [])
            namesakes.append(known)
        known.append(it)
    return students


def _one_student(one: HandIn, other: HandIn) -> bool:
    """Whether two files with the same name in them, or with none, are one student's."""
    if one.progress is None or other.progress is None:
        return False
    if _submission(one) and _submission(other):
        return _submission(one) == _submission(other)
    if one.progress.learner and one.progress.learner == other.progress.learner:
        return True
    if not _name(one):
        return False
    if _folder(one) == _folder(other):
        return True
    # In two folders they may be namesakes, unless one file is the other with more work in it.
    if one.progress.learner and other.progress.learner:
        return False
    return _repeats(one.progress, other.progress) or _repeats(other.progress, one.progress)


def _repeats(later: Progress, earlier: Progress) -> bool:
    return all(
        key in later.works and work.moves in (None, later.works[key].moves)
        for key, work in earlier.works.items()
    )


def _name(hand_in: HandIn) -> str:
    return person(hand_in.progress.name) if hand_in.progress else ""


def _folder(hand_in: HandIn) -> list[str]:
    return [part for part in hand_in.file.split("/")[:-1] if not _is_zip(part)]


def _submission(hand_in: HandIn) -> str:
    """The folder that Moodle made for this student, if there is one."""
    return next((part for part in _folder(hand_in) if "_assignsubmission_" in part), "")


def _without_unpacked_copies(found: list[HandIn]) -> list[HandIn]:
    """A zip is often unpacked beside itself, with or without a folder of its name."""
    by_file = {it.file: it for it in found}

    def is_unpacked_too(it: HandIn) -> bool:
        for zipped in re.finditer(r"([^/]*)\.zip/", it.file, re.IGNORECASE):
            before, after = it.file[: zipped.start()], it.file[zipped.end() :]
            for file in (f"{before}{zipped[1]}/{after}", before + after):
                if file in by_file and by_file[file][1:] == it[1:]:
                    return True
        return False

    return [it for it in found if not is_unpacked_too(it)]


def _everything(source: object) -> Iterator[HandIn]:
    named = isinstance(source, str | os.PathLike)
    root = os.path.expanduser(source) if named else ""  # type: ignore[call-overload]
    if os.path.isdir(root):
        yield from _in_folder(Path(root))
    elif os.path.isfile(root) and _is_zip(root):
        with files.opening(root):
            yield from _in_zip(Path(root), "", _Allowance(), 1)
    else:
        raise CivError(f"There is no folder or zip {quote(str(source))}.")


def _in_folder(root: Path) -> Iterator[HandIn]:
    unread: list[OSError] = []
    paths: list[Path] = []
    for folder, subfolders, names in os.walk(root, onerror=unread.append):
        subfolders[:] = [name for name in subfolders if not _JUNK.fullmatch(name)]
        paths += [Path(folder, name) for name in names if not _JUNK.fullmatch(name)]
    for path in sorted(filter(os.path.isfile, paths)):
        file = path.relative_to(root).as_posix()
        try:
            if _is_zip(file):
                with files.opening("It"):
                    yield from _in_zip(path, f"{file}/", _Allowance(), 1)
            else:
                yield from _read(file, files.read_bytes(path))
        except CivError as error:
            yield HandIn(file, None, str(error))
    for fault in unread:
        file = Path(fault.filename).relative_to(root).as_posix()
        yield HandIn(file, None, f"It cannot be opened: {fault.strerror}.")


def _in_zip(zip: Path | IO[bytes], prefix: str, left: _Allowance, depth: int) -> Iterator[HandIn]:
    """Nothing is written to disk. An error is a clause, to follow the zip's name."""
    if depth > MAX_NESTING:
        raise CivError(f"zips are nested more than {MAX_NESTING} deep")
    try:
        archive = ZipFile(zip)
    except _ZIP_FAULTS as error:
        raise CivError(f"it is not a whole zip ({error})") from None
    with archive:
        members = archive.infolist()
        size = sum(it.file_size for it in members if it.file_size <= _largest(it))
        if len(members) > left.files or size > left.size:
            most = f"{MAX_FILES:,} files or {MAX_UNPACKED // 1_000_000} MB"
            raise CivError(f"it unpacks to more than {most}")
        left.files, left.size = left.files - len(members), left.size - size
        for member in sorted(members, key=lambda it: it.filename):
            name = member.filename.replace("\\", "/")
            parts = [part for part in PurePosixPath(name).parts if part not in ("/", "..")]
            if name.endswith("/") or any(map(_JUNK.fullmatch, parts)):
                continue
            file = prefix + "/".join(parts)
            try:
                with files.opening("It"):
                    data = _unpacked(archive, member)
                    if _is_zip(file):
                        yield from _in_zip(io.BytesIO(data), f"{file}/", left, depth + 1)
                        continue
                yield from _read(file, data)
            except CivError as error:
                yield HandIn(file, None, str(error))


def _largest(member: ZipInfo) -> int:
    return files.MAX_BYTES if _is_zip(member.filename) else MAX_HAND_IN


def _unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.file_size > _largest(member):
        raise CivError(f"it is larger than {_largest(member) // 1_000_000} MB")
    if member.flag_bits & 1:
        raise CivError("it needs a password")
    # The other methods unpack without a bound, whatever size the zip states.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise CivError("it is packed in an unusual way. Unpack the zip first")
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except _ZIP_FAULTS as error:
        raise CivError(f"it is damaged in the zip ({error})") from None


def _is_zip(name: str) -> bool:
    """By name, since a word processor's files are zips too."""
    return name.lower().endswith(".zip")


def _read(file: str, data: bytes) -> Iterator[HandIn]:
    heading = data[:200_000].partition(b"\n")[0].decode("ascii", "ignore").replace("\0", "")
    if not _OUR_CSV.match(heading):
        yield HandIn(file, progress.loads(data, "It"))
