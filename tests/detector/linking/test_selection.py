from wped.detector.coreference.clusters import MentionCluster
from wped.detector.document import prepare_document
from wped.detector.linking.linker import Ranking, Section
from wped.detector.linking.selection import filter_links
from wped.detector.records import DetectRequest
from wped.detector.spotting.spans import MentionSpan


def test_unlinked_score_is_comparable_with_a_links(detector):
    pipeline, request = detector.pipeline, DetectRequest(text="Orla Quelm", min_score=0.55)
    form = pipeline.lexicon.forms[request.text]
    section = Section(0, 10, [MentionCluster(form, (MentionSpan(0, 10, form),))] * 3)
    # A likely link; a name that is probably one of two pages; a name with no candidate.
    rankings = [Ranking((1,), [0.6], 0.4), Ranking((1, 2), [0.39, 0.39], 0.22), Ranking((), (), 1)]
    linked, ambiguous, unknown = links = pipeline.selector.select_links(
        prepare_document(request.text), section, rankings, pipeline.linkers["context"], request
    )
    assert 0 < ambiguous.score < 0.22
    assert filter_links(links, request) == [linked, unknown]
