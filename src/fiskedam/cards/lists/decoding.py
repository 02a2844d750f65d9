"""Turn a file's bytes into text, or say what the file is instead."""

import codecs
import re

from fiskedam.cards.lists.limits import ListReason
from fiskedam.core.refusal import Refusal

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SIGNATURES = {
    "PDF": rb"%PDF-",
    "RTF": rb"\{\\rtf",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "HEIC": rb"(?s)....ftyphei",
    "gzip": rb"\x1f\x8b",
    "HTML": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html[\s>])",
    "XML": rb"(\xef\xbb\xbf)?<\?xml ",
    "JSON": rb'(\xef\xbb\xbf)?\s*(\[\s*["{]|\{\s*")',
}
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # Round a list copied from a chat.
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
# What å, æ and ø look like when Windows-1252 is assumed for UTF-8, Mac Roman or DOS text.
_GARBLED = re.compile("Ã[¥¦¸…†˜©]|[a-zA-Z][¾¿Œ†›]|[¾†›][a-z]|[a-z]‘[a-z]{2}")


def other_format(name: str) -> Refusal:
    message = f"This is a file in {name} format. Save the list as .xlsx, .csv or plain text."
    return Refusal(ListReason.OTHER_FORMAT, message, format=name)


def decode(data: bytes) -> str:
    """The text, with every kind of line end as a line feed."""
    if data.startswith(_OLD_OFFICE):
        raise Refusal(
            ListReason.OLD_OR_LOCKED,
            "This is an old Office file (.xls, .doc) or one with a password. "
            "Save the list as .xlsx or .csv, without a password.",
        )
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data):
            raise other_format(name)
    text = _LINE_END.sub("\n", _characters(data)).rstrip("\x00\x1a")
    _refuse_controls(text)
    return _CODE_FENCE.sub("", text)


def _characters(data: bytes) -> str:
    encoding = _evident_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            before = error.object[: error.start].decode(error.encoding, "replace")
            raise _unknown_encoding(before) from error
    text = data.decode("cp1252", "replace")
    _refuse_controls(text.rstrip("\x00\x1a"))
    if garbled := re.search("\ufffd", text) or _GARBLED.search(text):
        raise _unknown_encoding(text[: garbled.start()])
    return text


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 in a Latin script still shows: every other byte is zero.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) * 0.4 and min(even, odd) < len(data) * 0.05:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _refuse_controls(text: str) -> None:
    if control := _CONTROL.search(text):
        line = _last_line(text[: control.start()])
        message = (
            f"Line {line} holds a control character (U+{ord(control[0]):04X}), so this is not "
            "plain text. Save the list as .xlsx, .csv or text."
        )
        raise Refusal(ListReason.NOT_TEXT, message, line=line)


def _last_line(text: str) -> int:
    return _LINE_END.sub("\n", text).count("\n") + 1


def _unknown_encoding(before: str) -> Refusal:
    line = _last_line(before)
    message = f"Line {line}: the text's encoding is unknown or mixed. Save the list as UTF-8."
    return Refusal(ListReason.UNKNOWN_ENCODING, message, line=line)
