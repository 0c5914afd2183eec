import pytest

import wped
from tests.support.corpora import contents
from wped.corpus.store import Corpus
from wped.errors import BuildError

REFUSED = {"cut-short": "is truncated", ".7z": "Unpack it first: 7z x", "-index": "is the index"}


@pytest.fixture
def forms(public_data):
    return public_data / "wiki" / "forms"


@pytest.mark.heavy
def test_every_form_of_dump_builds_or_is_refused_with_its_reason(forms, tmp_path):
    dumps = sorted(forms.glob("*.xml*"))
    assert dumps
    for dump in dumps:
        corpus = tmp_path / dump.name
        reason = next((REFUSED[mark] for mark in REFUSED if mark in dump.name), None)
        if reason:
            with pytest.raises(BuildError, match=reason) as refusal:
                wped.build(dump, corpus, workers=1)
            assert dump.name in str(refusal.value)
        else:
            counts = wped.build(dump, corpus, partial=True, workers=1).counts
            assert counts.articles + counts.redirects + counts.disambiguation_pages, dump.name
            Corpus(corpus).verify()


def test_real_tables_give_wikidata_ids(forms, tmp_path):
    wped.build(sorted(forms.glob("enwiki-20210701-*")), tmp_path / "corpus", workers=1)
    corpus = Corpus(tmp_path / "corpus")
    assert any(corpus.index.get_entry(n).id.startswith("Q") for n in range(corpus.index.size))


@pytest.mark.heavy
def test_fitted_model_does_not_depend_on_the_workers(forms, tmp_path):
    for workers in 1, 3:
        dump, corpus = forms / "frwiki-rewrapped.xml.bz2", tmp_path / str(workers)
        assert wped.build(dump, corpus, partial=True, workers=workers).counts.training_mentions
    assert contents(tmp_path / "1") == contents(tmp_path / "3")
