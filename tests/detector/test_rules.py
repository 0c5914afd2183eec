import json
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts" / "ablate_rules.py"


def test_ablation_reports_the_f1_that_each_rule_is_worth(sample_corpus, tmp_path):
    spans = [{"start": s, "end": e, "title": "Dan Quayle"} for s, e in [(0, 10), (23, 26)]]
    gold = tmp_path / "gold.jsonl"
    gold.write_text(json.dumps({"text": "Dan Quayle spoke. Then Dan left.", "mentions": spans}))
    command = [sys.executable, SCRIPT, "--corpus", sample_corpus, gold]
    command += ["--rule", "join_short_forms", "--rule", "join_nickname"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert [line.split()[-1] for line in lines[2:]] == ["100.00", "33.33", "0.00"]
