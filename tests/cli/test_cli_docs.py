from scripts.write_cli_docs import PAGE, render_page


def test_the_reference_matches_the_commands():
    assert PAGE.read_text("utf-8") == render_page(), "Run: python scripts/write_cli_docs.py"
