import gc
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import requests

from tests.support.server import running_server, wait_until
from wped.adaptation import train_model
from wped.corpus.store import get_current_build, set_current_build
from wped.errors import CorpusError
from wped.evaluation.gold import GoldDocument, Label
from wped.service.app import create_app
from wped.service.server.reloading import Reloader
from wped.service.settings import Settings

NEXT_BUILD = "build-" + "0" * 16


@pytest.fixture
def corpus(sample_corpus, tmp_path):
    return shutil.copytree(sample_corpus, tmp_path / "corpus", copy_function=shutil.copyfile)


@pytest.fixture
def entities(tmp_path):
    path = tmp_path / "entities.csv"
    path.write_text("name,id\nZorblat Works,first\n")
    return path


@pytest.fixture
def start_worker(corpus, entities, tmp_path):
    def start(run_directory=tmp_path, **options):
        settings = Settings(corpus=(str(corpus),), entities=(str(entities),), **options)
        reloader = Reloader(settings, run_directory)
        context = create_app(reloader.load_initial(), settings).extensions["wped"]

        def poll(times=2):
            for _ in range(times):
                reloader.poll(context)

        return context, poll

    return start


def publish_copy(corpus, damaged=False):
    """Make a copy of the current build the current one, and return its largest file."""
    build = shutil.copytree(corpus / get_current_build(corpus), corpus / NEXT_BUILD)
    largest = max(build.iterdir(), key=lambda path: path.stat().st_size)
    if damaged:
        flip_last_bit(largest)
    set_current_build(corpus, NEXT_BUILD)
    return largest


def flip_last_bit(path):
    data = bytearray(path.read_bytes())
    data[-1] ^= 1
    path.write_bytes(data)


def get_own_id(context):
    return context.router.default.detect("Shares of Zorblat Works rose.").entities[0].id


def test_an_edited_file_is_reloaded_after_a_debounce(start_worker, entities):
    context, poll = start_worker()
    entities.write_text("name,id\n")
    poll(1)
    entities.write_text("name,id\nZorblat Works,second\n")
    poll(1)
    assert get_own_id(context).endswith("first")
    poll(1)
    assert get_own_id(context).endswith("second")


@pytest.mark.parametrize("corrupt", [lambda p: p.write_text("colour\nred\n"), lambda p: p.unlink()])
def test_a_broken_file_leaves_the_old_in_service(start_worker, entities, caplog, corrupt):
    context, poll = start_worker()
    corrupt(entities)
    poll(10)
    assert get_own_id(context).endswith("first")
    assert context.is_stale
    assert caplog.text.count("Keeping") == 1
    entities.write_text("name,id\nZorblat Works,repaired\n")
    poll()
    assert get_own_id(context).endswith("repaired")
    assert not context.is_stale


def test_a_model_is_served_and_reloaded(start_worker, corpus, tmp_path):
    def save_model(title):
        texts = [f"Readers saw Zorbex in note {number}." for number in range(6)]
        documents = [GoldDocument(None, text, [Label(12, 18, title)]) for text in texts]
        train_model(documents, corpus)[0].save(tmp_path / "model.json")

    save_model("NATO")
    context, poll = start_worker(model=str(tmp_path / "model.json"))
    assert context.router.detect("They saw Zorbex.").entities[0].title == "NATO"
    save_model("London")
    poll()
    assert context.router.detect("They saw Zorbex.").entities[0].title == "London"


def test_a_damaged_build_is_refused_until_it_is_repaired(start_worker, corpus, caplog):
    context, poll = start_worker()
    old = context.router.default
    damaged = publish_copy(corpus, damaged=True)
    poll()
    assert (context.router.default, context.is_stale) == (old, True)
    assert f"Damaged files in {damaged.parent}: {damaged.name}" in caplog.text
    flip_last_bit(damaged)
    poll()
    assert (context.router.default.corpus.build.name, context.is_stale) == (NEXT_BUILD, False)


def test_a_build_is_verified_once_for_all_workers(start_worker, corpus, monkeypatch):
    (_, poll_first), (second, poll_second) = start_worker(), start_worker()
    publish_copy(corpus)
    poll_first()
    monkeypatch.setattr("sys.executable", "no second check can start")
    poll_second()
    assert second.router.default.corpus.build.name == NEXT_BUILD


def test_a_damaged_build_is_refused_at_the_start(start_worker, corpus):
    publish_copy(corpus, damaged=True)
    with pytest.raises(CorpusError, match="Damaged files"):
        start_worker()


def test_a_later_server_verifies_only_a_changed_build(
    start_worker, corpus, tmp_path_factory, monkeypatch
):
    largest_file = publish_copy(corpus)
    start_worker()
    with monkeypatch.context() as patch:
        patch.setattr("sys.executable", "no second check can start")
        start_worker(tmp_path_factory.mktemp("run"))
    flip_last_bit(largest_file)
    with pytest.raises(CorpusError, match="Damaged files"):
        start_worker(tmp_path_factory.mktemp("run"))


def test_an_ontology_directory_is_loaded_reloaded_and_snapshotted(start_worker, tmp_path):
    def get_types(context):
        return context.router.default.detect("in London", ontology="rules").entities[0].types

    path = tmp_path / "rules" / "all.toml"
    path.parent.mkdir()
    path.write_text('[[rule]]\ntype = "Old"\nfield = "title"\npattern = "."\n')
    context, poll = start_worker(ontology=(str(path.parent),))
    assert get_types(context) == ("Old",)
    path.write_text(path.read_text().replace("Old", "New"))
    poll()
    assert get_types(context) == ("New",)
    path.write_text("[[invalid")
    assert get_types(start_worker(ontology=(str(path.parent),))[0]) == ("New",)


def list_open_files(process, directory):
    paths = (each.path for each in [*process.memory_maps(), *process.open_files()])
    return {path for path in paths if path.startswith(str(directory))}


@pytest.mark.skipif(not psutil.LINUX, reason="needs the list of memory maps")
def test_the_old_corpus_is_released_after_its_last_request(start_worker, corpus, request):
    context, poll = start_worker()
    old_build, in_flight = context.router.default.corpus.build, context.router.default
    gc.disable()
    request.addfinalizer(gc.enable)
    publish_copy(corpus)
    poll(5)
    assert in_flight.lookup("London").candidates
    assert list_open_files(psutil.Process(), old_build)
    del in_flight
    poll(1)
    assert not list_open_files(psutil.Process(), old_build)


def test_a_worker_started_beside_broken_sources_serves_the_last_good(
    start_worker, corpus, entities
):
    first, _ = start_worker()
    publish_copy(corpus, damaged=True)
    entities.write_text("colour\nred\n")
    second, poll = start_worker()
    poll()
    assert second.router.default.corpus.build == first.router.default.corpus.build
    assert get_own_id(second).endswith("first")


def test_a_real_server_drops_no_request_over_a_swap_or_after_a_kill(corpus):
    done = threading.Event()
    with running_server(corpus, "--reload-interval", 0.05) as server, ThreadPoolExecutor() as pool:

        def send_request():
            reply = requests.post(f"{server.url}/v1/entities", data="in London", timeout=90)
            return reply.status_code, reply.content

        def send_requests():
            return {send_request() for _ in iter(done.is_set, True)} | {send_request()}

        expected, old_build = send_request(), corpus / get_current_build(corpus)
        (worker,) = server.list_workers()
        requests.get(f"{server.url}/v1/lookup?name=London").raise_for_status()
        reports = {"reports": [{"text": "Queen played to 72,000 people in London."}]}
        requests.post(f"{server.url}/v1/novelty", json=reports).raise_for_status()
        clients = [pool.submit(send_requests) for _ in range(2)]
        try:
            publish_copy(corpus)
            server.wait_for_log(f"reloaded: {NEXT_BUILD}")
        finally:
            done.set()
        assert [client.result() for client in clients] == [{expected}] * 2
        if psutil.LINUX:
            wait_until(lambda: not list_open_files(worker, old_build))

        worker.kill()
        server.wait_for_log("Serving on", 2)
        assert send_request() == expected
