"""An invented story, told several ways. Model-written."""

from wped import TellMeMore
from wped.detector.records import Entity, Mention
from wped.lang.reporting import load_reporting

ENGLISH = load_reporting("en")

SEED = """\
A ferry capsized off Port Averil on Monday, killing 12 people, the coastguard said.

The ferry, owned by Dunmarrow Lines, had 118 passengers on board when it sailed into a storm.

"We are searching every inlet and we will not stop until everyone is accounted for," said \
Helena Voskuijlen, who leads the search.

Dunmarrow Lines spent $1.2bn on its fleet last year.
"""

UPDATE = """\
The death toll in the Port Averil ferry disaster rose to 31 on Tuesday, the coastguard said.

Ms Voskuijlen said that the search for passengers went on. "We will not stop until everyone is \
accounted for," she said.

The owner of the ferry spent 1.2 billion dollars on its fleet last year.

"The cargo doors were open when we left the harbour," said Tobias Renwick, a survivor.

Local bakeries handed out bread and soup while volunteers gathered blankets in a school hall.
"""

OTHER_STORY = """\
Calloway Rovers won the league on Saturday after a late goal by Matteo Ferrandi.

The striker, signed in winter, has scored in every home match since, and fans sang his name long \
after the whistle.
"""

SPAM = """\
Port Averil ferry tickets!!! Best prices online, buy now and get free shipping.

Limited time offer: click here https://tickets.example/win to claim your prize.
"""

COMPENDIUM = """\
A ferry capsized off Port Averil on Monday during a storm, the coastguard said.

Calloway Rovers won the league after a late goal by their striker Matteo Ferrandi.

Shares in Quillon Mining slid after auditors questioned its copper reserves.

The novelist Agnes Thorncastle received a prize for her trilogy about beekeepers.

Farmers in Upper Tessaly blocked roads with tractors to protest against diesel taxes.
"""


def build_html_page(text, title="Ferry toll rises"):
    """Return the text as a news site would serve it."""
    paragraphs = "".join(f"<p>{paragraph}</p>" for paragraph in text.strip().split("\n\n"))
    return (
        f"<!doctype html><html><head><title>{title}</title>"
        '<meta property="og:site_name" content="The Averil Courier"></head><body>'
        '<nav><a href="/">Home</a> <a href="/sport">Calloway Rovers</a></nav>'
        f"<article><h1>{title}</h1>{paragraphs}</article>"
        "<footer>Published by Marchbank Media</footer></body></html>"
    )


def get_new_items(report, kind):
    """Return the new names, numbers or quotes of a report that has been read."""
    return [item for paragraph in report.paragraphs for item in getattr(paragraph, kind)]


def get_new_texts(report, kind):
    return [item.text for item in get_new_items(report, kind)]


def find_new_names(detector, *reports):
    """Return the new names of the last of `reports`."""
    return get_new_texts(TellMeMore(detector).tell(reports).reports[-1], "names")


def build_entity(text, title, root_type):
    """Return an entity whose mention is all of `text`, linked to the page `title`."""
    fields = dict.fromkeys(Entity.__struct_fields__) | {"title": title, "types": (root_type,)}
    mention = Mention(text, 0, len(text), 1.0)
    return Entity(**fields | {"instances": {text: 1}, "mentions": [mention]})
