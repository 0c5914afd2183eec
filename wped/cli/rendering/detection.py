"""Detection and lookup as a person reads them on a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from click import style

from wped.cli.rendering.terminal import escape_controls, format_one_line
from wped.detector.records import Candidate, Detection, Entity, Lookup

# A longer text would push its entities off the screen.
MAX_ECHOED_CHARS = 3_000
MAX_LIST_ITEMS = 8
COLOURS = {"Person": "blue", "Place": "green", "Organization": "yellow"}


def render_detection(text: str, detection: Detection) -> Iterator[str]:
    """Yield the lines of the text, its mentions in brackets, and then a block for each entity."""
    corpus = format_one_line(detection.corpus.name)
    if not detection.entities:
        yield f"No entities found with {corpus}."
    elif len(text) <= MAX_ECHOED_CHARS:
        yield "".join(_highlight_mentions(text, detection.entities)).strip()
    for entity in detection.entities:
        instances = (
            f'"{name}" ×{count}' if count > 1 else f'"{name}"'
            for name, count in entity.instances.items()
        )
        alternatives = {
            other.id: f"{other.title} ({other.score:.2f})"
            for mention in entity.mentions
            for other in mention.candidates or ()
            if other.id != entity.id
        }
        unknown = entity.title is None and "own" not in entity.sources
        yield ""
        yield _render_heading(
            entity, f"no page found in {corpus}" if unknown else f"{entity.score:.2f}"
        )
        yield from _render_details(entity)
        yield from _render_list("as", instances)
        yield from _render_list("or", alternatives.values())
        yield from _render_explanations(entity)
    if detection.rejected:
        yield from ("", style("Left out", bold=True))
        by_reason: dict[str, dict[str, None]] = {}
        for rejection in detection.rejected:
            by_reason.setdefault(rejection.reason, {})[f'"{rejection.text}"'] = None
        for reason, names in by_reason.items():
            yield f"  {reason}: {format_one_line(', '.join(names))}"


def render_lookup(lookup: Lookup) -> Iterator[str]:
    """Yield the lines of a block for each candidate."""
    name, corpus = format_one_line(lookup.name), format_one_line(lookup.corpus.name)
    if not lookup.candidates:
        yield f'"{name}" is not in {corpus}.'
        return
    yield f'"{name}" in {corpus}:'
    for candidate in lookup.candidates:
        yield ""
        yield _render_heading(
            candidate, f"{candidate.prior:.0%} of the name's links, in-links: {candidate.inlinks:,}"
        )
        yield from _render_details(candidate)
        yield from _render_list("aliases:", candidate.aliases)
        yield from _render_list("categories:", candidate.categories)


def _highlight_mentions(text: str, entities: list[Entity]) -> Iterator[str]:
    spans = sorted((m.start, m.end, _get_colour(e.types)) for e in entities for m in e.mentions)
    offset = 0
    for start, end, colour in spans:
        yield escape_controls(text[offset:start])
        yield style(f"[{escape_controls(text[start:end])}]", fg=colour, bold=True)
        offset = end
    yield escape_controls(text[offset:])


def _get_colour(types: Sequence[str]) -> str | None:
    return COLOURS.get(types[0], "magenta") if types else None


def _render_heading(subject: Entity | Candidate, note: str) -> str:
    name = subject.name if isinstance(subject, Entity) else subject.title
    parts = [style(format_one_line(name), fg=_get_colour(subject.types), bold=True)]
    if subject.types:
        parts.append(format_one_line(" > ".join(subject.types)))
    return "  ".join([*parts, f"({note})"])


def _render_details(subject: Entity | Candidate) -> Iterator[str]:
    yield from (f"  {format_one_line(line)}" for line in (subject.description, subject.url) if line)
    row = {"id": subject.own_id} if subject.own_id else {}
    values = row | (subject.attributes or {})
    yield from _render_list("listed:", (f"{column}={value}" for column, value in values.items()))


def _render_explanations(entity: Entity) -> Iterator[str]:
    """Yield each distinct explanation once, under the first mention that has it."""
    seen = set()
    for mention in entity.mentions:
        if (explanation := mention.explanation) is None:
            continue
        name = format_one_line(f'"{mention.text}"')
        features = tuple(f"{key} {value:+.2f}" for key, value in explanation.features.items())
        for label, items in (("features", features), ("rules", explanation.rules)):
            if items not in seen:
                seen.add(items)
                yield from _render_list(f"{label} for {name}:", items)


def _render_list(label: str, items: Iterable[str]) -> Iterator[str]:
    if listed := list(items):
        more = f" and {len(listed) - MAX_LIST_ITEMS} more" if len(listed) > MAX_LIST_ITEMS else ""
        yield style(
            f"  {label} {format_one_line(', '.join(listed[:MAX_LIST_ITEMS]))}{more}", dim=True
        )
