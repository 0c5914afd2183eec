import pytest
from hypothesis import given
from hypothesis import strategies as st

from wped.lang.language import load_language
from wped.text.boilerplate import mask_boilerplate

ENGLISH = load_language("en")
STORY = "The ferry sank in a storm."


@pytest.mark.parametrize(
    "text",
    [
        f"By Ines Marlowe\n\n{STORY}",
        f"By INES MARLOWE and Jan van Oort, Associated Press Writers\r\n{STORY}",
        f"By Ines Marlowe | March 3, 2021\n{STORY}",
        f"PORT AVERIL (Reuters) - {STORY}",
        f"AVERIL, N.H. — {STORY}",
        f"AVERIL—{STORY}",
        f"AVERIL, Feb 26 (AP) _ {STORY}",
        f"Port Averil (CNN) -- {STORY}",
        f"AVERIL: {STORY}",
        f'<p class="lead">\x1b[32m{STORY}\x1b[0m</p>',
        f"By Ines Marlowe - AVERIL (AP) — {STORY}",
        f"{STORY} (AP Photo/Ines Marlowe)",
        f"{STORY} (Ines Marlowe/Getty Images)",
        f"{STORY}CreditInes Marlowe/Reuters",
        f"{STORY} Photograph: Ines Marlowe/The Courier",
        f"{STORY}\n\nPhoto by Ines Marlowe",
        f"{STORY}\n\nInes Marlowe/Getty Images",
        f"{STORY} (Reporting by Ines Marlowe; Editing by Jan Oort)",
        f"{STORY}\n\nInes Marlowe in Averil contributed to this report.",
        f"{STORY}\n\nFollow Ines Marlowe on Twitter.",
        f"{STORY}\n\nCopyright 2021 Marchbank Media.",
        f"ADVERTISEMENT\n\n{STORY}\n\nRead more: Calloway Rovers win",
    ],
)
def test_boilerplate_is_masked(text):
    assert mask_boilerplate(text, ENGLISH).strip() == STORY


@pytest.mark.parametrize(
    "text",
    [
        "By Friday Dunmarrow Lines had left the port.",
        "By Monday, Helena Voskuijlen had 12 boats.",
        "NASA - which built the probe - said nothing.",
        "U.S.-Canadian talks resumed.",
        "The Associated Press (AP) reported the sinking.",
        "Credit Suisse lent the money.",
        "Photos of the wreck show a hole.",
        "Sign up rates fell, Tobias Renwick said.",
        f"{STORY}\n\nRENWICK: The doors were open.",
    ],
)
def test_the_story_is_unchanged(text):
    assert mask_boilerplate(text, ENGLISH) == text


def test_a_headline_is_masked_only_if_a_story_follows():
    assert mask_boilerplate(f"Ferry Sinks\n\n{STORY}", ENGLISH, "Ferry Sinks").strip() == STORY
    assert mask_boilerplate("Ferry Sinks", ENGLISH, "Ferry Sinks") == "Ferry Sinks"


PARTS = [
    "By ",
    "Ines Marlowe",
    "AVERIL",
    " — ",
    "(AP)",
    "Photo: ",
    "\n",
    "\r\n",
    " ",
    "(",
    "é",
    ".",
]


@given(st.lists(st.sampled_from(PARTS) | st.text(max_size=3)).map("".join))
def test_offsets_never_move(text):
    masked = mask_boilerplate(text, ENGLISH)
    assert all(after in (before, " ") for before, after in zip(text, masked, strict=True))
