"""What teachers really get back: zips, junk, and several files from one student."""

import io
import json
import unicodedata
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

import civwidgets as cw
from civwidgets.teach.marking import handins
from tests.teach.scenes import oil, raid

OIL = {"dawn/oil": {"moves": ["focus culture", "place b1"], "dead_ends": 2}}
RAID = {"dawn/raid": {"moves": ["focus military", "attack c2"]}}


def hand_in(name, lessons=OIL):
    data = {"format": "civwidgets-progress", "version": 1, "name": name, "lessons": lessons}
    return json.dumps(data).encode()


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(stream := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


@pytest.fixture
def check(tmp_path):
    lessons = cw.lessons([oil(), raid()])

    def check(files, target=""):
        for name, data in files.items():
            (path := tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        return lessons.check(tmp_path / "in" / target)

    return check


def brief(marks):
    return [(row.file, row.name, row.solved) for row in marks]


def test_a_schools_zip_with_a_folder_for_each_student(check):
    export = {
        "Ada B_1_assignsubmission_file_/": b"",
        "Ada B_1_assignsubmission_file_/progress.json": hand_in(""),
        "Ada B_1_assignsubmission_file_/progress (1).json": hand_in("", RAID),
        "Ben C_2_assignsubmission_file_/work.zip": zipped({"a.json": hand_in("Ben")}),
        "Ben D_3_assignsubmission_file_\\a.json": hand_in("Ben", RAID),
        "Cy E_4_assignsubmission_file_/progress.json": hand_in(""),
        "__MACOSX/Ada/._progress.json": b"\0",
        "Thumbs.db": b"\0",
    }
    marks = check({"class.ZIP": zipped(export)}, "class.ZIP")
    assert [(row.file[:5], row.solved) for row in marks] == [
        ("Ada B", 2), ("Ben C", 1), ("Ben D", 1), ("Cy E_", 1),
    ]  # fmt: skip
    assert "has the same name" in marks[2].problem
    with pytest.raises(cw.CivError, match="Several students are called 'Ben'"):
        marks["Ben"]


def test_zips_in_a_folder_and_one_that_was_unpacked_beside_itself(check):
    inside = {"x.json": hand_in("")}
    files = {"a.zip": zipped(inside), "a/x.json": hand_in(""), "b.zip": zipped(inside)}
    assert brief(check(files)) == [("a/x.json", "", 1), ("b.zip/x.json", "", 1)]


def test_junk_and_our_own_table_are_nobodys(check, tmp_path):
    junk = ["Thumbs.db", "sub/THUMBS.DB", "desktop.ini", "~$marks.xlsx", ".ipynb_checkpoints/a"]
    first = check({"ada.json": hand_in("Ada")} | dict.fromkeys(junk, b"\0"))
    first.save(tmp_path / "in" / "marks.csv")
    resaved = (tmp_path / "in" / "marks.csv").read_text("utf-8-sig").replace('"', "")
    again = check({"a.csv": resaved.replace(",", ";").encode(), "b.txt": resaved.encode("utf-16")})
    assert brief(first) == brief(again) == [("ada.json", "Ada", 1)]
    assert "cannot be opened" in check({"essay.csv": b"file,name\n"})["essay.csv"].problem


def test_a_student_with_several_files_is_counted_once(check):
    refused = {"dawn/oil": OIL["dawn/oil"] | {"refusals": {"culture.place": 3}}}
    files = {"a.json": hand_in("Ada", refused), "late/b.json": hand_in("ada", refused | RAID)}
    marks = check(files)
    assert [row[1:3] + row[5:] for row in marks] == [("Ada", 2, 2, "Combined with late/b.json.")]
    assert [rule[2:] for rule in marks.rules] == [(3, 1)]


@pytest.mark.parametrize(
    ("one", "other", "rows"),
    [
        ("Hà", "Hạ", 2),
        ("रीना", "राना", 2),
        ("Li Na", "Lina", 2),
        ("🦊", "🐻", 2),
        ("Hà Lê", unicodedata.normalize("NFD", " HÀ\u00a0 lê\n"), 1),
        ("山田\u3000太郎", "山田太郎", 1),
        ("Strauß", "\ufeffSTRAUSS", 1),
    ],
)
def test_names_differ_by_their_marks_but_not_by_case_spacing_or_encoding(check, one, other, rows):
    marks = check({"a.json": hand_in(one), "b.json": hand_in(other)})
    assert len(marks) == rows
    assert not any("same name" in row.problem for row in marks)
    assert marks[other] == marks[-1]


def test_a_bad_zip_costs_only_its_own_row(check):
    good, nested = {"a.json": hand_in("Ben")}, b""
    for _ in range(handins.MAX_NESTING + 1):
        nested = zipped({"in.zip": nested})
    bomb = zipped({f"{n}.json": bytes(handins.MAX_HAND_IN) for n in range(41)})
    understated = bytearray(zipped({"a.json": bytes(10**6)}))
    size_at = understated.rindex(b"PK\x01\x02") + 24
    understated[size_at : size_at + 4] = (10).to_bytes(4, "little")
    causes = {
        "not a whole zip": zipped(good)[:-30],
        "nested more than 3 deep": nested,
        "unpacks to more than": bomb,
        "larger than 5 MB": zipped({"a.json": bytes(handins.MAX_HAND_IN + 1)}),
        "damaged in the zip": bytes(understated),
        "unusual way": zipped(good, ZIP_BZIP2),
    }
    files = {f"{n}.zip": data for n, data in enumerate(causes.values())}
    *bad, ada = check(files | {"ada.json": hand_in("Ada")})
    assert [cause in row.problem for cause, row in zip(causes, bad, strict=True)] == [True] * 6
    assert ada.solved == 1
    with pytest.raises(cw.CivError, match=r"0\.zip cannot be opened: it is not a whole zip"):
        check({}, "0.zip")


@pytest.mark.parametrize(
    ("index", "cause"),
    [
        ("x", "no student or file 'x'"),
        (1, "no row 1"),
        (1.5, "whole number"),
        (None, "whole number"),
        (slice("a", None), "whole number"),
        (slice(None, None, 0), "cannot be 0"),
    ],
)
def test_a_wrong_index_names_its_cause(check, index, cause):
    with pytest.raises(cw.CivError, match=cause):
        check({"ada.json": hand_in("Ada")})[index]


def test_namesakes_with_other_work_in_other_folders_are_not_merged(check):
    files = {"smith/a.json": hand_in("Anna"), "jones/a.json": hand_in("Anna", RAID)}
    assert [row.solved for row in check(files)] == [1, 1]
