import pytest

from tests.support.stories import get_new_items
from wped import TellMeMore
from wped.novelty.quantities import find_quantities


def classify_quantity(detector, first, second):
    """Classify the last quantity of `second`: "old", "new", or the value that it differs from.

    Also checks that the outlet comparison reaches the same conclusion.
    """
    reply = TellMeMore(detector).tell([first, second], compare=True)
    quantity = find_quantities(second)[-1]
    numbers = [n for n in get_new_items(reply.reports[1], "numbers") if n.start == quantity.start]
    (row,) = [
        row
        for row in reply.comparison.numbers
        if any(f.value == quantity.value and "2" in f.outlets for f in row.figures)
    ]
    earlier = numbers[0].differs_from if numbers else None
    assert (row.disagree, row.only) == (bool(earlier), "2" if numbers and not earlier else None)
    return earlier.value if earlier else "new" if numbers else "old"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The deal is worth $1.2bn.", "The takeover will cost 1.2 billion dollars."),
        ("The boat had 118 sailors aboard.", "Relatives of the 118 crew members gathered."),
        ("The fire killed 12 people.", "The blaze left twelve dead."),
        ("The fire killed 12 people.", "The death toll stands at 12."),
        ("Three dozen houses burned.", "The flames took 36 houses."),
        ("Unemployment rose to 17 percent.", "Unemployment is now 17%, the ministry said."),
        ("The firm was fined $5 million.", "A fine of $5m was imposed on the firm."),
        ("It buys 55 miles of barrier.", "Congress funded 55 miles of fencing."),
        ("He was jailed for ten years.", "The court jailed him for 10 years."),
        # Ages
        ("A 14-year-old girl was found safe.", "The pupil, who turned 14, is at home."),
        ("Ann Lee, 56, resigned.", "The 56-year-old banker left on Friday."),
        ("A 61-year-old driver was held.", "The suspect is 61 years old."),
        # Ranges and vague figures
        ("Nurses work 40 to 60 hours a week.", "Some nurses work no less than 40."),
        ("The plan shields 700,000 migrants.", "It shields hundreds of thousands of migrants."),
        # A subject that is named in the previous sentence
        (
            "The museum received a gift. It came to $1 million.",
            "A widow left $1 million to the museum.",
        ),
        # Synonyms
        (
            "Four robbers stole gems from a Paris shop.",
            "Gems were stolen at a shop in Paris by four thieves.",
        ),
        # Rounding
        ("She earned $13.6 million.", "Her return shows $13,625,777."),
        ("Her return shows $13,625,777.", "She earned $13.6 million."),
        ("The bill cuts $716 billion from pensions.", "Pensions lose more than $700 billion."),
        ("The flood killed 118 people.", "About 120 people died."),
        # Unit conversion
        ("The wreck lies 10 miles offshore.", "Divers sailed 16 km."),
        ("The strike lasted two weeks.", "The strike ended after 14 days."),
        ("The water was 12C.", "The sea was at 54F."),
        ("Half of the voters stayed at home.", "Some 50 percent of voters stayed home."),
    ],
)
def test_the_same_figure_in_other_words_is_old(detector, first, second):
    assert classify_quantity(detector, first, second) == "old"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Unemployment rose to 17 percent.", "Inflation rose to 17 percent."),
        ("Unemployment rose to 17 percent.", "Only 17 percent of voters trust the mayor."),
        ("Exports from Norway fell 17 percent.", "House prices in Norway fell 17 percent."),
        ("The fire killed 12 people.", "The fire injured 12 people."),
        ("The fire killed 12 people.", "The fire injured 40 people."),
        ("The fire killed 12 people.", "The fire killed 40 horses."),
        ("The fire killed 12 people.", "In 1987 a fire there killed 40 people."),
        ("The raid killed 12 civilians.", "The raid killed 15 soldiers."),
        ("The raid killed 12 people.", "Two soldiers were killed."),
        ("Turnout was 61 percent in 2016.", "Turnout was 55 percent in 2012."),
        ("The fire destroyed 12 houses.", "The fire burned for 12 hours."),
        ("The deal is worth $1.2bn.", "The deal covers 1.2 billion shares."),
        ("The firm was fined $5 million.", "Its founder earns $5 million."),
        ("The firm was fined $5 million.", "Its founder earns $2 million."),
        ("Exports from Norway fell 17 percent.", "House prices in Norway fell 4 percent."),
        # Another unit
        ("The parcel weighed 45 pounds.", "The parcel cost £45."),
        ("The boy is 12 years old.", "The boy was missing for 12 hours."),
        ("The judge struck five lines.", "The judge cited five attacks."),
        # Another owner
        ("Ann Lee paid a tax rate of 14 percent.", "Tom Hale paid a tax rate of 21 percent."),
        ("The mayor paid a tax rate of 14 percent.", "The judge paid a tax rate of 21 percent."),
        (
            "Ann Lee filed on Monday. She paid a tax rate of 14 percent.",
            "Tom Hale filed too. He paid a tax rate of 21 percent.",
        ),
        # Another time, period or location
        ("She had an income of $21 million.", "She had an income of $40 million over eight years."),
        ("Rent is $900 a week.", "Rent is $1,400 a month."),
        ("Police made six arrests.", "That compares with 47 arrests the night before."),
        ("Police arrested 16 people on Monday.", "Police arrested 47 people on Tuesday."),
        ("A bomb killed 12 people in Port Averil.", "A bomb killed 19 people in Upper Tessaly."),
        # A part, or both values in one report
        ("The fire killed 12 people.", "The fire killed many, including seven people."),
        ("The fire killed 12 people.", "The fire killed 12 people. Four died in hospital."),
        ("The flood destroyed 200 homes.", "It destroyed 200 homes. Fire destroyed 150 homes."),
        # Values that can both be true
        ("The offer is in excess of $160 million.", "The offer is $184 million."),
        ("The flood destroyed more than 200 homes.", "The flood destroyed 350 homes."),
    ],
)
def test_a_figure_for_something_else_is_new_and_revises_nothing(detector, first, second):
    assert classify_quantity(detector, first, second) == "new"


@pytest.mark.parametrize(
    ("first", "second", "earlier"),
    [
        ("The fire killed 12 people.", "The death toll rose to 31.", 12),
        ("At least 12 people died and 40 were injured.", "Officials said 31 were dead.", 12),
        ("At least 12 people died and 40 were injured.", "Some 55 people were wounded.", 40),
        ("The blast killed 12 people and injured 40.", "The blast killed 15 people.", 12),
        ("The ferry had 118 passengers on board.", "There were 130 people aboard.", 118),
        ("Unemployment rose to 17 percent.", "Unemployment reached 19 percent.", 17),
        ("Damage is estimated at $2 million.", "Insurers put the damage at $3.5 million.", 2e6),
        ("The flood destroyed 200 homes.", "The water destroyed 350 homes.", 200),
        ("The ship was carrying 340 passengers.", "The ship had 360 passengers on board.", 340),
        ("At least 20 people died.", "The death toll rose to 21.", 20),
        ("The fire killed 12 people.", "The fire killed 12 people, and now 31 are dead.", 12),
        ("The wreck lies 10 miles offshore.", "The wreck lies 25 km offshore.", 10),
    ],
)
def test_a_changed_figure_points_at_the_old_one(detector, first, second, earlier):
    assert classify_quantity(detector, first, second) == earlier


def test_a_precise_figure_is_new_after_a_vague_one_but_not_exclusive(detector):
    reports = ["The flood destroyed hundreds of homes.", "The flood destroyed 350 homes."]
    reply = TellMeMore(detector).tell(reports, compare=True)
    (number,), (row,) = get_new_items(reply.reports[1], "numbers"), reply.comparison.numbers
    assert (number.differs_from, row.disagree, row.only) == (None, False, None)
