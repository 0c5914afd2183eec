"""The short forms by which a text may repeat a name: surnames, acronyms and leading words."""

from wped.detector.lexicon.lexicon import LEGAL_FORM, TITLE, Lexicon, SurfaceForm, is_code
from wped.detector.records import ORGANIZATION, PERSON, PLACE
from wped.text.names import compute_initials, generate_leading_forms, generate_personal_short_forms
from wped.text.unicode import strip_accents

# Each short form, and whether it certainly refers to the full name.
ShortForms = list[tuple[str, bool]]


def generate_short_forms(
    lexicon: Lexicon, is_titled: bool, form: SurfaceForm
) -> tuple[tuple[str, bool], ...]:
    """If `is_titled`, `form` is a person's name whatever its type."""
    language, text = lexicon.language, form.text
    if is_titled or form.root_type == PERSON:
        forms = generate_personal_short_forms(form.words, language)
    else:
        forms = _generate_impersonal_forms(lexicon, form)
    if "-" in text or not (text.isascii() and language.particles.isdisjoint(form.words)):
        forms += _generate_spellings(lexicon, forms)
    for suffix in sorted(language.inflection_suffixes):
        forms += [
            (short.removesuffix(suffix) if short.endswith(suffix) else short + suffix, is_certain)
            for short, is_certain in forms[:2]
        ]
        if text.endswith(suffix) and not form.senses:
            forms.append((text.removesuffix(suffix), False))
    return tuple(forms)


def _generate_spellings(lexicon: Lexicon, forms: ShortForms) -> ShortForms:
    """Return each form without its accents or hyphen, and with a capitalised particle."""
    language, variants = lexicon.language, []
    for short, is_certain in forms:
        spellings = {short.replace("-", " ")}
        if language.drops_accents:
            spellings.add(strip_accents(short))
        if short.replace("-", " ").partition(" ")[0] in language.particles:
            spellings |= {language.capitalise(each) for each in (short, *spellings)}
        variants += [(spelling, is_certain) for spelling in sorted(spellings - {short})]
    return variants


def _generate_impersonal_forms(lexicon: Lexicon, form: SurfaceForm) -> ShortForms:
    words, root_type, forms = form.words, form.root_type, []
    if ", " in form.text and root_type != ORGANIZATION:
        return [(form.text.partition(", ")[0], True)]
    if words[0] in lexicon.language.articles:
        words = words[1:]
        forms.append((" ".join(words), True))
    while len(words) > 1 and lexicon.words[words[-1]].role is LEGAL_FORM:
        words = words[:-1]
        forms.append((" ".join(words), True))
    if len(words) < 2:
        return forms
    first, last, is_place = lexicon.words[words[0]], lexicon.words[words[-1]], root_type == PLACE
    if not is_place and lexicon.connectors.isdisjoint(form.words):
        # An unknown pair of rare words is usually a person.
        is_rare = not (root_type or form.senses or first.is_common or last.is_common)
        if not last.head_type:
            forms.append((words[-1], is_rare and len(words) == 2 and not is_code(words[-1])))
        if len(words) > 2:
            forms.append((" ".join(words[1:]), False))
    if root_type == ORGANIZATION:
        # "The Bank" after "the Bank of Quelm", and "the Council" after "Quelm City Council".
        head = words[0] if words[1] in lexicon.connectors else words[-1]
        if lexicon.words[head].head_type == ORGANIZATION:
            forms.append((head, False))
    # "Treasury" is not short for the Treasury Secretary, nor "New" for New York.
    is_job_title = last.role is TITLE and root_type != ORGANIZATION
    if not (first.head_type or is_job_title or (is_place and first.is_common)):
        min_word_count = 1 + (is_place and first.is_often_lower)
        forms += [(short, False) for short in generate_leading_forms(words, min_word_count)]
    if len(initials := compute_initials(words)) > 1:
        is_certain = len(initials) > 2 or (
            root_type == ORGANIZATION and lexicon.forms[initials].root_type is None
        )
        forms += [(initials, is_certain), ("".join([word[:1] for word in words]).upper(), False)]
    return forms
