"""Articles, and which words of an answer inflect. Forms are written without spaces."""

import unicodedata
from functools import lru_cache
from itertools import product

from fiskedam.core.players import Language
from fiskedam.games.salmon.judge.endings import adjective_forms, noun_forms
from fiskedam.games.salmon.judge.spelling import with_nordic_letters, words_of

Words = tuple[str, ...]

# The last of each marks an infinitive, and is dropped like an article.
_ARTICLES: dict[Language, set[str]] = {
    "da": {"en", "et", "den", "det", "de", "at"},
    "nb": {"en", "ei", "et", "den", "det", "de", "å"},
    "en": {"a", "an", "the", "to"},
}
_AND = {"and", "og"}
_LINKS: dict[Language, set[str]] = {
    "da": {"og", "af", "i", "på", "med", "til", "fra", "uden"},
    "nb": {"og", "av", "i", "på", "med", "til", "fra", "uten"},
    "en": {"and", "of", "in", "on", "with", "at"},
}


def guess_readings(guess: str, language: Language) -> set[str]:
    words = words_of(guess)
    if len(words) > 1 and words[0] in _ARTICLES[language]:
        return {"".join(words), "".join(words[1:])}
    return {"".join(words)} - {""}


@lru_cache(maxsize=4096)
def answer_readings(answer: str, language: Language) -> frozenset[Words]:
    texts = [answer]
    first, *rest = answer.split(maxsplit=1) or [""]  # Not at a hyphen: `A-team` has no article.
    if "".join(words_of(first)) in _ARTICLES[language]:
        texts += rest
    if language == "en":  # Here the dots of ä and ö are also just an accent.
        texts += [unicodedata.normalize("NFD", text).replace("\u0308", "") for text in texts]
    readings = {words_of(text) for text in texts}
    readings |= {tuple(map(with_nordic_letters, words)) for words in readings}
    return frozenset(readings - {()})


@lru_cache(maxsize=4096)
def phrase_forms(words: Words, language: Language) -> frozenset[str]:
    """`røde balloner`, `cups of tea`, `bows and arrows`, and the words as they stand."""
    forms = _noun_phrase_forms(words, language)
    link = next((at for at in range(1, len(words) - 1) if words[at] in _LINKS[language]), None)
    if link is not None:
        tails = {"".join(words[link:])}
        if words[link] in _AND:
            tails = {"".join(words[link:-1]) + last for last in noun_forms(words[-1], language)}
        heads = _noun_phrase_forms(words[:link], language)
        forms |= {head + tail for head in heads for tail in tails}
    elif language != "en" and len(words) == 2:  # A measure takes no link: `kopper kaffe`.
        forms |= {head + words[1] for head in noun_forms(words[0], language)}
    return frozenset(forms)


def _noun_phrase_forms(words: Words, language: Language) -> set[str]:
    # Only the two words before the noun agree with it, so a long answer has few forms too.
    fixed = "".join(words[:-3])
    adjectives = [adjective_forms(word, language) for word in words[-3:-1]]
    nouns = noun_forms(words[-1], language)
    return {fixed + "".join(parts) for parts in product(*adjectives, nouns)}
