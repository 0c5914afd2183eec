import pytest
from hypothesis import given
from hypothesis import strategies as st

from wped.errors import InputError
from wped.formats.decoding import UnknownEncodingError, decode_text, read_text

WESTERN = "“Été à São Paulo” – £5\r\nMüller’s Größe, Þórður\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((WESTERN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")),
        ("It’s Paris", "cp1252"),
        ("name\nParis\n", "utf-16-le"),
        ("name\nDvořák\n", "cp1250"),
        ("Erdoğan met Obama in Ankara.", "cp1254"),
        ("name\nГазпром\n", "cp1251"),
        ("Lech Wałęsa był prezydentem, mieszkał w Gdańsku i pisał książki.", "iso8859-2"),
        ("東京は日本の首都です。", "euc-jp"),
        ("北京是中华人民共和国的首都，也是文化中心。", "gbk"),
        pytest.param("Plain text. " * 30_000 + "Gerhard Schröder’s", "cp1252", id="late accent"),
    ],
)
def test_undeclared_encoding_is_detected(text, encoding):
    assert decode_text(text.encode(encoding), "file") == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_valid_utf8_is_decoded_as_utf8(text):
    assert decode_text(text.encode(), "file") == text


@pytest.mark.parametrize("prefix", ["Gerhard Schröder", "東京は日本の首都です"])
def test_damaged_utf8_is_refused_with_its_offset(prefix):
    with pytest.raises(InputError, match=f"byte 0x92 at offset {len(prefix.encode())}"):
        decode_text(prefix.encode() + b"\x92s party", "story.txt")


@pytest.mark.parametrize(
    ("label", "codec", "text"),
    [
        ("ISO-8859-1", "cp1252", "“5 €”"),
        ("latin2", "iso8859-2", "Šťastný"),
        ("cp850", "cp850", "ö"),
    ],
)
def test_declared_label_has_its_web_meaning(label, codec, text):
    assert decode_text(text.encode(codec), "file", label) == text


def test_meta_element_applies_unless_an_encoding_is_declared():
    page = b'<html><meta charset="windows-1250">\xf8'
    assert decode_text(page, "page", is_html=True).endswith("ř")
    assert decode_text(page, "page", "latin1", is_html=True).endswith("ø")


@pytest.mark.parametrize(
    "label", ["klingon", "punycode", "unicode_escape", "base64", "iso-2022-kr", "a\0"]
)
def test_unknown_label_is_refused(label):
    with pytest.raises(UnknownEncodingError):
        decode_text(b"text", "file", label)


@pytest.mark.parametrize("data", [b"Paris\0", b"PK\3\4\0\0\x81"])
def test_binary_data_is_refused(data):
    with pytest.raises(InputError, match="NUL character"):
        decode_text(data, "story.txt")


def test_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"Cannot read .*missing\.txt"):
        read_text(tmp_path / "missing.txt")
