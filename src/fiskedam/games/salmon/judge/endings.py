"""The regular forms of one word.

Spelling shows neither gender nor declension, so a word gets the endings of every class that it
could belong to. The surplus is nearly all non-words, which nobody guesses.
"""

import re

from fiskedam.core.players import Language

_VOWELS = "aeiouyæøå"
_V = f"[{_VOWELS}]"
_C = f"[^{_VOWELS}]"

_WEAK_SYLLABLE = re.compile(f"(.*{_V}{_C}+)e([lnr])")
_LATIN_UM = re.compile(f"(.*{_V}.*)um")
_MAY_DOUBLE: dict[Language, re.Pattern[str]] = {
    "da": re.compile(f"(?<!{_V}){_V}[bdfgklmnprst]$|[iu][aeu][lmnt]$"),
    "nb": re.compile(f"{_V}m$"),  # Other consonants are double already: katt, buss.
}
_ENDINGS: dict[Language, tuple[str, ...]] = {
    "da": ("en", "et", "er", "ene", "erne"),
    "nb": ("en", "et", "er", "ene", "a"),
}


def noun_forms(word: str, language: Language) -> set[str]:
    """The word with its definite and plural forms."""
    return {word} | (_english_plurals(word) if language == "en" else _nordic(word, language))


def adjective_forms(word: str, language: Language) -> set[str]:
    """The word with its definite and plural form: rød or rødt, røde; gammel, gamle."""
    if language == "en" or word.endswith("e"):
        return {word}
    bases = {word, word.removesuffix("t")}
    stems = {stem for base in bases for stem in {base} | _doubled(base, language) | _short(base)}
    if language == "nb" and word.endswith("nt"):  # grønt, grønne
        stems.add(word[:-1] + "n")
    vowel_final = word.rstrip("t")  # blåt or blått, blå
    return {word} | {stem + "e" for stem in stems} | ({vowel_final} if "åt" in word[-3:] else set())


def _english_plurals(word: str) -> set[str]:
    if re.search(f"({_C}|qu)y$", word):
        return {word[:-1] + "ies", word + "s"}
    if re.search("([sxz]|sh)$", word):
        doubles = re.search(f"{_V}z$", word)  # quizzes
        return {word + "es", word + "zes"} if doubles else {word + "es"}
    if re.search(f"(ch|{_C}o)$", word):  # peaches and stomachs, potatoes and pianos
        return {word + "es", word + "s"}
    if re.search("(ife|(l|ar|ea|oa|oo|hie)f)$", word):
        return {word.removesuffix("e")[:-1] + "ves", word + "s"}
    return {word + "s"}


def _nordic(word: str, language: Language) -> set[str]:
    endings = _ENDINGS[language]
    if word[-1] in _VOWELS:
        # A stressed e stays (ske, skeen; kafé, kafeen) and an unstressed one merges (æble, æblet).
        merges = word[-1] == "e" and re.search(_V, word[:-1])
        stems = {word, word[:-1]} if merges else {word}
        return {stem + ending for stem in stems for ending in endings} - {word + word[-1]}
    stems = _nordic_stems(word, language)
    forms = {stem + ending for stem in stems for ending in endings}
    if language == "da" or word.endswith("er"):
        forms |= {stem + "e" for stem in stems}
    if word.endswith(("er", "ær")):  # lærerne, and an answer that is plural already: brillerne
        forms.add(word + "ne")
    if language == "nb" and word.endswith("er"):  # briller, brillene
        forms.add(word[:-1] + "ne")
    if latin := _LATIN_UM.fullmatch(word):  # museum, museet
        forms |= {latin[1] + ending for ending in endings}
    return forms


def _nordic_stems(word: str, language: Language) -> set[str]:
    return {word} | _doubled(word, language) | _short(word)


def _doubled(word: str, language: Language) -> set[str]:
    """kat, katt-en"""
    return {word + word[-1]} if _MAY_DOUBLE[language].search(word) else set()


def _short(word: str) -> set[str]:
    """cykel, cykl-er; gaffel, gafl-er"""
    weak = _WEAK_SYLLABLE.fullmatch(word)
    return {re.sub(r"(.)\1$", r"\1", weak[1]) + weak[2]} if weak else set()
