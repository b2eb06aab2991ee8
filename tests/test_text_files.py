import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.errors import UserError
from playground.text_files import decode, save_file

TEXT = "“Año”\u00a0€5\r\nfin"


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (TEXT.encode(), "utf-8"),
        (TEXT.encode("utf-8-sig"), "utf-8"),
        (("\ufeff" + TEXT).encode("utf-16-le"), "utf-16le"),
        (("\ufeff" + TEXT).encode("utf-16-be"), "utf-16be"),
        (TEXT.encode("cp1252"), "windows-1252"),
    ],
)
def test_a_text_is_the_same_however_it_was_saved(data, encoding):
    assert decode(data, "a.txt")[2:] == (TEXT, encoding)


@given(st.text(st.characters(exclude_categories=("Cs", "Cc"), exclude_characters="\ufeff")))
def test_valid_utf_8_is_never_read_as_anything_else(text):
    for whole in (text, f'<?xml version="1.0" encoding="latin-1"?>{text}'):
        assert decode(whole.encode(), "a.txt").text == whole


def test_the_encoding_can_be_chosen():
    assert decode("ñ".encode(), "a.txt", "windows-1252").text == "Ã±"
    assert decode(TEXT.encode("utf-16-le"), "a.txt", "utf-16le").text == TEXT
    with pytest.raises(UserError, match="not valid utf-8"):
        decode(TEXT.encode("cp1252"), "a.txt", "utf-8")


@pytest.mark.parametrize(
    "data", [bytes(range(256)), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"caf\xe9 \x81\x8d"]
)
def test_what_is_not_text_is_refused_by_name(data):
    with pytest.raises(UserError, match=r"photo\.png is a binary file"):
        decode(data, "photo.png")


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
