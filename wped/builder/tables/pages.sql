-- From the staged pages to the current page of each title, and the end of each redirect.

CREATE MACRO bare(title) AS regexp_replace(title, ' \([^()]*\)$', '');
CREATE MACRO has_later_capital(name) AS lower(name[2:]) <> name[2:];
CREATE MACRO folded(title) AS
    regexp_replace(lower(strip_accents(title)), '[\pZ\p{Pd}.,:/()''’]', '', 'g');
CREATE MACRO stems(title) AS
    list_transform(regexp_extract_all(lower(strip_accents(title)), '\pL{3,}'), lambda w: w[:4]);
CREATE MACRO small(name) AS
    CASE WHEN name[1] = 'I' AND getvariable('dotless_i') THEN 'ı' ELSE lower(name[1]) END
    || name[2:];

CREATE TABLE properties AS
SELECT page_id,
       max(value) FILTER (name = 'wikibase_item') AS wikidata,
       max(value) FILTER (name = 'wikibase-shortdesc') AS description,
       bool_or(name = 'disambiguation') AS disambiguates
FROM side_page_props GROUP BY page_id;

-- The newest page of each title. Where dumps give two titles one page id, the newest keeps it.
-- Few titles or ids repeat, so only those are ranked.
CREATE TABLE superseded AS
SELECT row FROM staged_pages
WHERE title IN (SELECT title FROM staged_pages GROUP BY title HAVING count(*) > 1)
QUALIFY row_number() OVER (PARTITION BY title ORDER BY timestamp DESC, row DESC) > 1;

CREATE TABLE reused_ids AS
SELECT row FROM staged_pages ANTI JOIN superseded USING (row)
WHERE page_id IN (SELECT page_id FROM staged_pages GROUP BY page_id HAVING count(*) > 1)
QUALIFY row_number() OVER (PARTITION BY page_id ORDER BY timestamp DESC, row DESC) > 1;

-- Redirects that name something other than their target, by category or by a template's alias.
CREATE TABLE other_entity_targets AS
SELECT target_id FROM side_linktarget
WHERE regexp_matches(category, getvariable('other_entity_categories'));

CREATE TABLE other_entities AS
SELECT page_id FROM side_categorylinks SEMI JOIN other_entity_targets USING (target_id)
UNION
SELECT page_id FROM side_categorylinks
WHERE regexp_matches(category, getvariable('other_entity_categories'))
UNION
SELECT page_id FROM (
    SELECT page_id, unnest(string_split(redirect_templates, '|')) AS name FROM staged_pages
) SEMI JOIN side_other_entity_templates USING (name);

CREATE TABLE pages AS
SELECT row, CASE WHEN row NOT IN (FROM reused_ids) THEN page_id END AS page_id, title, kind, target,
       same_entity = 1 AND coalesce(page_id NOT IN (FROM other_entities WHERE page_id IS NOT NULL), true)
           AS same_entity,
       may_disambiguate = 1 AS may_disambiguate
FROM staged_pages ANTI JOIN superseded USING (row);

-- SQL tables can be a month older than the XML, so a row counts only where the text agrees with
-- it or is empty. An article has a `target` if it starts like a redirect in an unknown language.
CREATE TABLE table_redirects AS
SELECT p.row, min(r.target) AS target, bool_and(r.same_entity = 1) AS same_entity
FROM side_redirect r JOIN (SELECT row, page_id, kind, target FROM pages) p USING (page_id)
WHERE p.kind = 'empty' OR p.target = r.target GROUP BY p.row;

CREATE OR REPLACE TABLE pages AS
SELECT p.* REPLACE (
    if(r.row IS NULL, p.kind, 'redirect') AS kind, coalesce(r.target, p.target) AS target,
    p.same_entity AND coalesce(r.same_entity, true) AS same_entity)
FROM pages p LEFT JOIN table_redirects r USING (row);

CREATE OR REPLACE TABLE pages AS
SELECT p.row, p.page_id, p.title, q.wikidata, q.description, p.target, p.same_entity,
       q.disambiguates AND p.may_disambiguate AND p.kind IN ('article', 'list') AS only_flagged,
       if(only_flagged, 'disambiguation', p.kind) AS kind
FROM pages p LEFT JOIN properties q USING (page_id);
DROP TABLE properties; DROP TABLE superseded; DROP TABLE reused_ids; DROP TABLE table_redirects;
DROP TABLE other_entity_targets; DROP TABLE other_entities;

-- Where each redirect ends. One in a loop never does, and is left out.
CREATE TABLE redirect_targets AS
WITH RECURSIVE hops AS MATERIALIZED (
    SELECT title, target, same_entity FROM pages WHERE kind = 'redirect'
), chain AS (
    SELECT title, target, same_entity, 1 AS length FROM hops
    UNION ALL
    SELECT c.title, h.target, c.same_entity AND h.same_entity, c.length + 1
    FROM chain c JOIN hops h ON h.title = c.target
    WHERE c.length < 64 AND h.title <> c.title
)
SELECT title, target, same_entity FROM chain c
WHERE target IS NOT NULL AND NOT EXISTS (FROM hops h WHERE h.title = c.target);

-- The few pages whose links need care: those that a newer page or a redirect has replaced, and
-- disambiguation pages. Joining only these leaves the memory to the join with the links' targets.
CREATE TABLE special_sources AS
SELECT s.row, p.kind, CASE WHEN p.only_flagged THEN bare(p.title) END AS name
FROM staged_pages s LEFT JOIN pages p USING (row)
WHERE s.kind <> 'redirect' AND coalesce(p.kind, 'redirect') IN ('redirect', 'disambiguation');

-- A page that only page_props shows to disambiguate was read as an article, so its list items are
-- unknown. The links whose targets hold its name stand for them.
CREATE VIEW live_links AS
SELECT l.* REPLACE (l.listed = 1 OR coalesce(contains(l.target, p.name), false) AS listed),
       coalesce(p.kind, 'article') AS source_kind
FROM staged_links l LEFT JOIN special_sources p USING (row)
WHERE p.row IS NULL OR p.kind = 'disambiguation';
