import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wped.detector.recognisers import load_recogniser, run_recogniser
from wped.detector.recognisers.labels import get_label_types, join_tags
from wped.detector.recognisers.windows import recognise_in_windows
from wped.detector.records import NerEntity
from wped.errors import InputError, RecogniserError

MODELS = ["spacy:en_core_web_sm", "transformers:dslim/bert-base-NER"]


def find_uppercase_names(text):
    return [NerEntity(*name.span(), "PER") for name in re.finditer(r"[A-Z]+(?: [A-Z]+)*", text)]


FILLER = st.builds(
    str.__mul__, st.sampled_from(["x", "word ", "字", "a. ", "\n\n"]), st.integers(1, 400)
)
NAMED = st.sampled_from(["ADA", "ADA LOVE LACE", "LONG " * 25 + "NAME"])


@given(st.lists(st.tuples(NAMED, FILLER), max_size=30), st.integers(1_000, 3_000))
def test_windows_find_what_reading_the_whole_text_finds(parts, size):
    text = "".join(name + filler for name, filler in parts)

    def recognise_window(window):
        assert len(window) <= size
        return find_uppercase_names(window)

    assert recognise_in_windows(text, size, recognise_window) == find_uppercase_names(text)


@pytest.mark.parametrize(
    ("labels", "types"),
    [
        ("PER PERSON Person", ("Person",)),
        ("LOC GPE FAC ProvinceOrState STATE_OR_PROVINCE", ("Place",)),
        ("ORG Company organisation", ("Organization",)),
        ("WORK_OF_ART creative-work", ("Work",)),
        ("MISC NORP", ()),
        ("DATE CARDINAL MONEY O Position", None),
        ("Gene", ("Gene",)),
    ],
)
def test_labels_map_onto_the_ontology(labels, types):
    assert {get_label_types(label) for label in labels.split()} == {types}


@pytest.mark.parametrize(
    "tags",
    ["B-PER I-PER B-PER O B-PER", "I-PER I-PER B-PER O I-PER", "B-PER E-PER S-PER O S-PER"],
)
def test_tagged_tokens_join_into_names_in_any_scheme(tags):
    text = "Ada Moe Kim and Lee"
    tokens = [NerEntity(4 * n, 4 * n + 3, tag) for n, tag in enumerate(tags.split())]
    names = [text[name.start : name.end] for name in join_tags(text, tokens) if name.type == "PER"]
    assert names == ["Ada Moe", "Kim", "Lee"]


@pytest.mark.parametrize("spec", ["", "spacy", "spacy:", "flair:ner", "huggingface:not-a-url"])
def test_a_bad_spec_says_what_to_write(spec):
    with pytest.raises(InputError, match=r"spacy:MODEL|https://"):
        load_recogniser(spec)


@pytest.mark.parametrize(
    ("recognise", "message"),
    [(lambda text: 1 / 0, "ZeroDivisionError"), (lambda text: [NerEntity(2, 99, "PER")], "2-99")],
)
def test_a_users_recogniser_that_fails_is_named(recognise, message):
    custom = type("Own", (), {"name": "house-ner", "recognise": staticmethod(recognise)})()
    with pytest.raises(RecogniserError, match=f"house-ner .*{message}"):
        run_recogniser(custom, "Ada left.")


@pytest.fixture(scope="module", params=MODELS)
def model(request):
    return load_recogniser(request.param)


@pytest.mark.heavy
def test_a_real_model_finds_names_at_code_point_offsets(model):
    text = "🎉 On Tuesday, Maria Lindqvist flew from Stockholm to visit Microsoft."
    found = {(text[n.start : n.end], get_label_types(n.type)) for n in model.recognise(text)}
    assert ("Maria Lindqvist", ("Person",)) in found
    assert ("Stockholm", ("Place",)) in found
    assert model.recognise("") == model.recognise(" \n") == []


@pytest.mark.heavy
@pytest.mark.parametrize("filler", ["It rained all day and nobody went out. ", "1 , 2 ; "])
def test_a_real_model_reads_a_long_text_to_its_end(model, filler):
    # The second filler has more tokens in a window than BERT can take at once.
    repeats = (25_000 if model.name == "spacy" else 3_400) // len(filler)
    text = filler * repeats + "Then the president flew to Stockholm for talks."
    assert "Stockholm" in [text[name.start : name.end] for name in model.recognise(text)]


@pytest.mark.heavy
def test_a_real_model_gives_threads_the_answers_it_gives_one_caller(model):
    texts = [f"{name} Lindqvist flew to Stockholm." for name in ("Maria", "Jo", "Alexandra")] * 2
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(model.recognise, texts)) == list(map(model.recognise, texts))


@pytest.mark.heavy
def test_spacy_loads_only_its_recogniser_and_keeps_no_words_it_has_read():
    recogniser = load_recogniser(MODELS[0])
    assert recogniser.nlp.pipe_names == ["ner"]
    recogniser.recognise("Brandvoldsen left.")
    assert "Brandvoldsen" not in recogniser.nlp.vocab.strings


@pytest.mark.heavy
@pytest.mark.parametrize("kind", ["spacy", "transformers"])
def test_a_directory_with_no_model_is_a_one_line_error(kind, tmp_path):
    with pytest.raises(RecogniserError, match=f"^The recogniser {kind} cannot load [^\n]*$"):
        load_recogniser(f"{kind}:{tmp_path}")


@pytest.mark.heavy
def test_a_spacy_pipeline_with_no_recogniser_is_refused():
    with pytest.raises(RecogniserError, match="no component that sets entities"):
        load_recogniser("spacy:blank:en")
