"""The routes of the knowledge API."""

from typing import Annotated

from msgspec import Meta

from wped.knowledge.records import SUGGESTION_LIMIT, EntityDetails, Limit, Suggestions
from wped.service.api import LanguageQuery
from wped.service.routing import Context, RouteTable

routes = RouteTable()


class EntityQuery(LanguageQuery, kw_only=True):
    id: Annotated[str, Meta(description="An entity id, or a Wikipedia or Wikidata URL.")]


class SuggestQuery(LanguageQuery, kw_only=True):
    prefix: Annotated[str, Meta(description="The start of a name, in any letter case.")]
    limit: Limit = SUGGESTION_LIMIT


@routes.add(
    "GET", "/v1/entity", example={"id": "https://en.wikipedia.org/wiki/London"}, is_inline=True
)
def get_entity(context: Context, query: EntityQuery) -> EntityDetails:
    """Show an entity's summary, aliases, categories and related entities."""
    return context.router.select_detector([], query.language).get_entity(query.id)


@routes.add("GET", "/v1/suggest", example={"prefix": "merc"}, is_inline=True)
def suggest_entities(context: Context, query: SuggestQuery) -> Suggestions:
    """Complete a prefix to entities.

    The most linked comes first.
    """
    return context.router.select_detector([], query.language).suggest(query.prefix, query.limit)
