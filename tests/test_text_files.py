import io
import threading
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.errors import UserError
from playground.text_files import decode, save_file
from tests.support.platforms import meets_an_open_file, needs_symbolic_links

TEXT = "“Año”\u00a0€5\r\nfin"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_unicode_is_the_same_however_it_was_saved(encoding, mark):
    text = TEXT + " de la historia" * 4
    assert decode((mark + text).encode(encoding), "a.txt")[2::2] == (text, None)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("1\nEl niño comió “piñas” a 5 €.", "cp1252"),
        ("1\nСегодня мы поговорим о том, как модель читает текст.", "cp1251"),
        ("1\n今天我们来谈谈语言模型是怎样阅读文本的。", "gbk"),
        ("1\nDziś porozmawiamy o tym, jak model językowy czyta tekst i wybiera słowa.", "cp1250"),
    ],
)
def test_an_old_encoding_is_read_and_said(text, encoding):
    file = decode(text.encode(encoding), "a.txt")
    first = next(at for at, each in enumerate(text, 1) if not each.isascii())
    assert file.text == text
    assert f"byte {first}, on line 2. It was read as {file.encoding}" in str(file.guess)


def test_one_stray_byte_far_into_a_file_is_pointed_at():
    data = "El niño comió.\n".encode() * 20_000 + b"\x93"
    assert "byte 340,001, on line 20,001" in str(decode(data, "a.txt").guess)


def test_a_terminals_coloured_log_is_text():
    text = "\x1b[32mok\x1b[0m\n" * 9
    assert decode(text.encode(), "a.txt").text == text


def test_a_pdf_and_a_word_file_are_refused_as_such():
    with zipfile.ZipFile(word := io.BytesIO(), "w") as archive:
        archive.writestr("[Content_Types].xml", "")
        archive.writestr("word/document.xml", "")
    for data, said in ((b"%PDF-1.4\n1 0 obj", "is a PDF"), (word.getvalue(), "is a Word")):
        with pytest.raises(UserError, match=said):
            decode(data, "a")


@given(st.text(st.characters(exclude_categories=("Cs", "Cc"), exclude_characters="\ufeff")))
def test_valid_utf_8_is_never_read_as_anything_else(text):
    for whole in (text, f'<?xml version="1.0" encoding="latin-1"?>{text}'):
        assert decode(whole.encode(), "a.txt").text == whole


def test_the_encoding_can_be_chosen():
    assert decode("ñ".encode(), "a.txt", "windows-1252").text == "Ã±"
    assert decode(TEXT.encode("utf-16-le"), "a.txt", "utf-16le").text == TEXT
    assert decode(("\ufeff" + TEXT).encode("utf-16-be"), "a.txt", "utf-16").text == TEXT
    for name in ("utf-9", "base64"):
        with pytest.raises(UserError, match="not the name of an encoding"):
            decode(b"a", "a.txt", name)
    with pytest.raises(UserError, match="not valid utf-8"):
        decode(TEXT.encode("cp1252"), "a.txt", "utf-8")


@pytest.mark.parametrize("data", [bytes(range(256)), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_what_is_not_text_is_refused_by_name(data):
    with pytest.raises(UserError, match=r"photo\.png is a binary file"):
        decode(data, "photo.png")


@needs_symbolic_links
def test_saving_keeps_a_link_and_a_private_file_private(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(0o600)
    link.symlink_to(file)
    save_file(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


@meets_an_open_file
def test_saving_waits_for_a_brief_reader_and_names_a_lasting_one(tmp_path):
    (file := tmp_path / "handout.pdf").write_bytes(b"old")
    with file.open("rb") as viewer:
        with pytest.raises(UserError, match="Another program has it open"):
            save_file(file, b"new")
        assert (viewer.read(), list(tmp_path.iterdir())) == (b"old", [file])
        threading.Timer(0.1, viewer.close).start()
        save_file(file, b"new")
    assert file.read_bytes() == b"new"
