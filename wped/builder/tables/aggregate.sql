-- From the pages and their links to the tables of a corpus. DuckDB spills to disk as it must.
-- Every result is sorted in full, so that it does not depend on the number of threads.
-- Several large joins in one statement can run out of memory, so the steps are kept apart.

-- Numbers follow a hash of the title, so that an entry's lowest-numbered in-links are a sample.
CREATE TABLE numbers AS
WITH missing AS (
    SELECT target AS title FROM (SELECT target FROM live_links UNION SELECT target FROM redirect_targets) t
    WHERE getvariable('partial') AND NOT EXISTS (FROM pages p WHERE p.title = t.target)
      AND NOT EXISTS (FROM redirect_targets e WHERE e.title = t.target)
      AND NOT regexp_matches(target, getvariable('not_an_entity'))
)
SELECT (row_number() OVER (ORDER BY md5_number(title), title) - 1)::INTEGER AS id, title, row
FROM (SELECT title, row FROM pages WHERE kind = 'article' UNION ALL SELECT title, NULL FROM missing);

CREATE TABLE redirects AS
SELECT e.title, p.page_id, p.wikidata, n.id AS entry_id, e.same_entity
FROM redirect_targets e JOIN numbers n ON n.title = e.target LEFT JOIN pages p ON p.title = e.title
ORDER BY e.title;

CREATE TABLE resolved AS
SELECT l.row, t.entry_id, CASE WHEN t.same_entity THEN l.anchor END AS anchor, l.count,
       l.source_kind = 'disambiguation' AS disambiguates, l.listed AND t.same_entity AS listed
FROM live_links l JOIN (
    SELECT title, id AS entry_id, true AS same_entity FROM numbers
    UNION ALL SELECT title, entry_id, same_entity FROM redirects
) t ON t.title = l.target;

-- Lists and disambiguation pages are no entries, but they count among the pages that link.
CREATE TABLE page_links AS
SELECT r.entry_id AS target_id, any_value(n.id) AS source_id, sum(r.count)::INTEGER AS count
FROM resolved r LEFT JOIN (SELECT id, row FROM numbers WHERE row IS NOT NULL) n USING (row)
WHERE n.id IS DISTINCT FROM r.entry_id
GROUP BY r.entry_id, r.row;

CREATE TABLE inlinks AS
SELECT target_id AS id, count(*)::INTEGER AS inlinks FROM page_links GROUP BY target_id;

CREATE TABLE links AS
FROM page_links WHERE source_id IS NOT NULL ORDER BY target_id, source_id;
DROP TABLE page_links;

CREATE TABLE anchors AS
SELECT anchor AS name, entry_id, count(*)::INTEGER AS links FROM resolved
WHERE anchor IS NOT NULL AND NOT disambiguates GROUP BY anchor, entry_id;

-- What editors linked on the pages that the model is fitted to.
CREATE TABLE training_links AS
WITH chosen AS (
    SELECT id, row FROM numbers WHERE row IN (SELECT row FROM training_rows)
)
SELECT c.row, c.id AS page, r.entry_id, r.anchor FROM resolved r JOIN chosen c USING (row)
ORDER BY ALL;

CREATE TABLE listings AS
SELECT DISTINCT p.title, r.entry_id FROM resolved r JOIN pages p USING (row) WHERE r.listed;
DROP TABLE resolved;

CREATE TABLE named AS
SELECT n.*, key_of(bare(n.title)) AS name, p.page_id, p.wikidata, p.description
FROM numbers n LEFT JOIN pages p USING (row);

CREATE TABLE written AS
SELECT n.id, sum(a.links) FILTER (a.name = n.name) AS capital,
       sum(a.links) FILTER (a.name <> n.name AND a.name = small(n.name)) AS lower
FROM named n JOIN anchors a ON a.entry_id = n.id GROUP BY n.id;

CREATE TABLE outlinks AS SELECT row, sum(count)::INTEGER AS outlinks FROM staged_links GROUP BY row;

CREATE OR REPLACE TABLE named AS FROM named LEFT JOIN written USING (id);
CREATE OR REPLACE TABLE named AS FROM named LEFT JOIN inlinks USING (id);
CREATE OR REPLACE TABLE named AS FROM named LEFT JOIN outlinks USING (row);
CREATE OR REPLACE TABLE named AS
SELECT n.id, n.title, n.name, n.page_id, n.wikidata,
       coalesce(s.description, n.description) AS description, s.opening,
       coalesce(n.inlinks, 0) AS inlinks, coalesce(n.outlinks, 0) AS outlinks,
       s.capitalised / nullif(s.capitalised + s.lower, 0) AS capitalised,
       coalesce(s.small_first_letter, 0) = 1 AS is_styled_lowercase,
       coalesce(s.lower, 0) + coalesce(n.lower, 0)
           > 0.5 * (coalesce(s.capitalised, 0) + coalesce(n.capital, 0)) AS is_mostly_lowercase
FROM named n LEFT JOIN staged_pages s USING (row);

-- A title is stored in lower case if its own page and the links to it mostly write it so.
CREATE TABLE entries AS
SELECT * EXCLUDE (is_styled_lowercase, is_mostly_lowercase),
       is_styled_lowercase OR (is_mostly_lowercase AND NOT regexp_matches(name, '^\pL+ .*\p{Lu}')) AS is_small,
       is_mostly_lowercase AND NOT is_styled_lowercase AND NOT has_later_capital(name) AS is_concept
FROM named ORDER BY id;
DROP TABLE named; DROP TABLE written; DROP TABLE outlinks;

-- `sources` has the bits of `Source`: title 1, bare title 2, redirect 4, listed 8, ending 32.
CREATE TABLE titled AS
SELECT e.name, e.id AS entry_id, CASE WHEN bare(e.title) = e.title THEN 1 ELSE 2 END AS source
FROM entries e
UNION ALL SELECT key_of(title), id, 1 FROM entries WHERE bare(title) <> title
UNION ALL
SELECT key_of(bare(title)), entry_id, CASE WHEN bare(title) = title THEN 4 ELSE 2 END
FROM redirects WHERE same_entity
UNION ALL SELECT key_of(title), entry_id, 4 FROM redirects WHERE same_entity AND bare(title) <> title
UNION ALL
-- "Portland" for "Portland, Maine", where Maine is an entry.
SELECT split_part(name, ', ', 1), id, 2 FROM entries
WHERE contains(name, ', ') AND regexp_replace(name, '^.*, ', '') IN (SELECT name FROM entries);

CREATE TABLE given AS
FROM titled
UNION ALL
SELECT strip_accents(name), entry_id, 4 FROM titled
WHERE source <> 2 AND strlen(name) <> length(name) AND strip_accents(name) <> name
  AND strlen(strip_accents(name)) = length(name)
UNION ALL SELECT key_of(bare(title)), entry_id, 8 FROM listings
UNION ALL
-- A redirect to a disambiguation page has its meanings if it only respells the page's name.
-- Otherwise, like "Testing" for "Test", it has only those whose titles contain it.
SELECT key_of(bare(e.title)), l.entry_id, 8
FROM redirect_targets e JOIN listings l ON l.title = e.target JOIN numbers n ON n.id = l.entry_id
WHERE folded(bare(e.title)) IN (folded(bare(l.title)), folded(bare(l.title)) || 's')
   OR contains(folded(n.title), folded(bare(e.title)));

CREATE TABLE endings AS
-- "Tillerson" for "Rex Tillerson", where few well-linked titles end in those words.
SELECT id, ending FROM (
    SELECT id, inlinks,
           unnest([regexp_extract(name, '\S+$'), regexp_extract(name, ' (\S+ \S+)$', 1)]) AS ending
    FROM entries WHERE inlinks > 1
      AND regexp_matches(name, '^(?:\p{Lu}\S* ){1,2}(?:\p{Ll}+-)?\p{Lu}\pL{3,}$')
) QUALIFY ending <> '' AND 8 * inlinks >= sum(inlinks) OVER (PARTITION BY ending);

CREATE TABLE cased AS
SELECT CASE WHEN (e.is_concept AND NOT has_later_capital(g.name))
              OR (e.is_small AND g.name = e.name) THEN small(g.name) ELSE g.name END AS name,
       g.entry_id, g.source, 0 AS links
FROM given g JOIN entries e ON e.id = g.entry_id
UNION ALL SELECT name, id, 4, 0 FROM entries WHERE is_small AND NOT is_concept
UNION ALL SELECT unnest([ending, strip_accents(ending)]), id, 32, 0 FROM endings
UNION ALL SELECT name, entry_id, 0, links FROM anchors;

CREATE TABLE grouped AS
SELECT name, entry_id, sum(links)::INTEGER AS links, bit_or(source)::INTEGER AS sources FROM cased
WHERE length(name) BETWEEN 1 AND getvariable('max_name_chars') GROUP BY name, entry_id;

-- Anchors and redirects that refer to an entry without naming it.
CREATE OR REPLACE TABLE grouped AS
SELECT g.* FROM grouped g JOIN (SELECT id, title FROM numbers) n ON n.id = g.entry_id
WHERE g.sources & 11 > 0 OR NOT CASE
    -- "1357" for "1350s" and "20" for "May 20", but not "747" for "Boeing 747".
    WHEN regexp_matches(g.name, '^\d+(?: [A-Z.]{2,5})?$')
        THEN regexp_matches(n.title, '\d') AND NOT (length(g.name) > 2 AND ends_with(n.title, g.name))
    -- "Peru" for "Music of Peru", the reverse, and "Peru/Music" for "Peru".
    WHEN ends_with(n.title, g.name) THEN regexp_matches(n.title[:-length(g.name) - 1], getvariable('subtopic'))
    WHEN ends_with(g.name, n.title) THEN regexp_matches(g.name[:-length(n.title) - 1], getvariable('subtopic'))
    WHEN starts_with(g.name, n.title || '/') THEN true
    -- A lower-case phrase, linked once, that shares no stem with the title: "they were killed".
    WHEN g.sources = 0 AND g.links = 1 AND regexp_matches(g.name, '^\p{Ll}+(?: \p{Ll}+)+$')
        THEN NOT list_has_any(stems(g.name), stems(n.title))
    ELSE false END;

CREATE TABLE aliases AS
SELECT g.* FROM grouped g LEFT JOIN inlinks i ON i.id = g.entry_id
ORDER BY g.name, g.sources & 5 = 0, g.links DESC, i.inlinks DESC, g.entry_id;
DROP TABLE anchors; DROP TABLE titled; DROP TABLE given; DROP TABLE endings;
DROP TABLE cased; DROP TABLE grouped;

CREATE TABLE members AS
SELECT e.id, c.category, c.target_id FROM side_categorylinks c JOIN entries e USING (page_id);

CREATE OR REPLACE TABLE members AS
SELECT n.id AS entry_id, unnest(string_split(s.categories, '|')) AS name
FROM numbers n JOIN staged_pages s USING (row)
UNION ALL
SELECT m.id, coalesce(m.category, t.category)
FROM members m LEFT JOIN side_linktarget t USING (target_id);

-- Hidden categories are for Wikipedia's upkeep, and say nothing of a page's subject.
CREATE TABLE categories AS
WITH hidden AS (
    SELECT category AS name FROM side_category_pages
    WHERE page_id IN (SELECT page_id FROM side_page_props WHERE name = 'hiddencat')
)
SELECT DISTINCT entry_id, name FROM members ANTI JOIN hidden USING (name)
WHERE length(name) BETWEEN 1 AND 255 ORDER BY ALL;
DROP TABLE members;

CREATE TABLE infoboxes AS
SELECT DISTINCT entry_id, name FROM (
    SELECT n.id AS entry_id, unnest(string_split(s.infoboxes, '|')) AS name
    FROM numbers n JOIN staged_pages s USING (row)
) WHERE length(name) BETWEEN 1 AND 255 ORDER BY ALL;
