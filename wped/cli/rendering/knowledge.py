"""An entity, completions and an ontology audit as a person reads them on a terminal."""

from collections.abc import Iterator

from click import style

from wped.cli.rendering.terminal import format_one_line
from wped.knowledge.records import EntityDetails, Suggestion, Suggestions
lazy from wped.knowledge.audit import OntologyAudit, RuleAudit

_MAX_LIST_ITEMS = 20
_MAX_PATTERN_CHARS = 60


def render_entity(entity: EntityDetails) -> Iterator[str]:
    yield _render_heading(entity)
    lines = [entity.description, entity.url, entity.summary]
    for label, items in (
        ("aliases", entity.aliases),
        ("categories", entity.categories),
        ("related", [each.title for each in entity.related]),
    ):
        more = f" and {surplus} more" if (surplus := len(items) - _MAX_LIST_ITEMS) > 0 else ""
        lines.append(f"{label}: {'; '.join(items[:_MAX_LIST_ITEMS])}{more}" if items else None)
    yield from (f"  {format_one_line(line)}" for line in lines if line)


def render_suggestions(suggestions: Suggestions) -> Iterator[str]:
    yield from map(_render_heading, suggestions.candidates)
    if not suggestions.candidates:
        yield "No name begins with this prefix."


def render_audit(audit: OntologyAudit) -> Iterator[str]:
    corpus = format_one_line(audit.corpus.name)
    yield f"Entities read from {corpus}: {audit.entity_count:,}. Untyped: {audit.untyped_count:,}."
    yield style("\nNodes", bold=True)
    for node in audit.nodes:
        yield _render_count(node.count, node.type, node.sample)
    for heading, rules in ("Rules", audit.rules), ("Rules that never match", audit.unmatched_rules):
        if rules:
            yield style(f"\n{heading}", bold=True)
            yield from (_render_count(r.count, _describe_rule(r), r.sample) for r in rules)


def _render_heading(entity: EntityDetails | Suggestion) -> str:
    details = filter(None, (" > ".join(entity.types), f"({entity.id})"))
    title = style(format_one_line(entity.title), bold=True)
    return "  ".join([title, *map(format_one_line, details)])


def _render_count(count: int, label: str, sample: list[str]) -> str:
    titles = style(format_one_line("; ".join(sample)), dim=True) if sample else ""
    return f"{count:9,}  {format_one_line(label)}  {titles}".rstrip()


def _describe_rule(rule: RuleAudit) -> str:
    pattern = "|".join(rule.patterns)
    if len(pattern) > _MAX_PATTERN_CHARS:
        pattern = f"{pattern[:_MAX_PATTERN_CHARS]}…"
    return f"{rule.number}. {rule.type or 'any type'}, {rule.field} /{pattern}/"
