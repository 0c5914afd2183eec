-- Table macros that generate rows `low` to `high` of each staged table, around the staged files of
-- a real dump (`real_pages`, `real_links`). Page n is an article, a redirect or a disambiguation
-- page, in that order.

CREATE MACRO uniform(n, salt) AS (hash(n * 16 + salt) >> 11) / 9007199254740992;
CREATE MACRO pick(n, salt, size) AS floor(uniform(n, salt) * size)::BIGINT;
-- A power law: at full size, the first article gets a million links.
CREATE MACRO pick_skewed(n, salt, size) AS floor(uniform(n, salt) ** 2.86 * size)::BIGINT;
CREATE MACRO row_of(n) AS (1::BIGINT << 50) + n;
CREATE MACRO page_id_of(n) AS 100000000 + n;

-- The most linked real titles are the most linked articles, so real text meets full-size lists.
CREATE TABLE hubs AS
SELECT target AS title, row_number() OVER (ORDER BY count(*) DESC, target) - 1 AS page
FROM real_links GROUP BY target QUALIFY page < getvariable('articles') // 10;
SET VARIABLE hub_count = (SELECT count(*) FROM hubs);
-- Other names are made of real words, so that the trie branches where real text leads.
CREATE TABLE words AS
SELECT word, row_number() OVER (ORDER BY word) - 1 AS number
FROM (SELECT DISTINCT unnest(string_split(title, ' ')) AS word FROM hubs)
WHERE regexp_full_match(word, '\p{Lu}\p{Ll}{2,9}');
SET VARIABLE word_count = (SELECT count(*) FROM words);

-- Each page has a title, an anchor of its own, and an anchor that it shares with other pages.
CREATE TABLE names AS
SELECT n AS page, coalesce(h.title, a.word || ' ' || b.word || lower(to_base(n, 36))) AS title,
       b.word || lower(to_base(n, 36)) AS own_anchor, s.title AS shared_anchor
FROM range((getvariable('articles') + 1.3 * getvariable('redirect'))::BIGINT + 1) r(n)
JOIN words a ON a.number = pick(n, 0, getvariable('word_count'))
JOIN words b ON b.number = pick(n, 1, getvariable('word_count'))
JOIN hubs s ON s.page = floor(uniform(n, 7) ** 1.4 * getvariable('hub_count'))::BIGINT
LEFT JOIN hubs h ON h.page = n;
CREATE MACRO category_of(n) AS 'Subjects of the class ' || to_base((hash(n) >> 24)::BIGINT, 36);
CREATE VIEW redirects AS
SELECT n, title AS target
FROM range(getvariable('articles'), getvariable('articles') + getvariable('redirect')) r(n)
JOIN names ON page = pick_skewed(n, 3, getvariable('articles'));

-- A generated page copies its other columns from a real page of its kind.
CREATE TABLE templates AS
SELECT row_number() OVER (ORDER BY row) - 1 AS number, * FROM real_pages WHERE kind = 'article';
SET VARIABLE template_count = (SELECT count(*) FROM templates);

CREATE MACRO generate_pages(low, high) AS TABLE
SELECT * FROM (
    SELECT t.* REPLACE (
        row_of(n) AS row, page_id_of(n) AS page_id, names.title AS title, 1 AS same_entity,
        g.kind AS kind, redirects.target AS target,
        if(g.kind = 'article', t.opening, NULL) AS opening,
        if(g.kind = 'article', t.categories, NULL) AS categories,
        if(g.kind = 'article', t.infoboxes, NULL) AS infoboxes,
        if(g.kind = 'redirect' AND n % 2 = 0, 'r from ' || n % 10000, NULL) AS redirect_templates)
    FROM (
        SELECT n, CASE WHEN n < getvariable('articles') THEN 'article'
                       WHEN n < getvariable('articles') + getvariable('redirect') THEN 'redirect'
                       ELSE 'disambiguation' END AS kind
        FROM range(low, high) r(n)
    ) g JOIN templates t ON t.number = n % getvariable('template_count')
    JOIN names ON page = n LEFT JOIN redirects USING (n)
) ANTI JOIN real_pages USING (title);

-- 80% of links lead to an article, and the rest to a redirect or a missing page. A quarter have
-- another anchor than the title: one of the target's own, or a name that many targets share.
CREATE MACRO generate_links(low, high) AS TABLE
SELECT row_of(if(is_listed, getvariable('pages') - 1 - source % getvariable('disambiguations'),
                 source)) AS row,
       title AS target,
       CASE WHEN uniform(n, 6) < 0.75 THEN title
            WHEN uniform(n, 6) < 0.95 THEN if(page < getvariable('articles'), own_anchor, title)
            ELSE shared_anchor END AS anchor,
       1 + (n % 9 = 0)::INTEGER AS count, is_listed::TINYINT AS listed
FROM (
    SELECT n, n * getvariable('articles') // getvariable('links') AS source,
           n % 100 = 0 AS is_listed,
           if(uniform(n, 4) < 0.8, pick_skewed(n, 5, getvariable('articles')),
              getvariable('articles') + pick(n, 5, 1.3 * getvariable('redirect'))) AS page
    FROM range(low, high) r(n)
) JOIN names USING (page);

CREATE MACRO generate_redirect(low, high) AS TABLE
SELECT page_id_of(n) AS page_id, target, (n % 10 > 0)::TINYINT AS same_entity
FROM redirects WHERE n - getvariable('articles') BETWEEN low AND high - 1;

-- Two properties for each article, then one for each hidden category.
CREATE MACRO generate_page_props(low, high) AS TABLE
SELECT page_id_of(if(is_article, n // 2, n + getvariable('pages') - 2 * getvariable('articles')))
           AS page_id,
       if(is_article, if(n % 2 = 0, 'wikibase_item', 'wikibase-shortdesc'), 'hiddencat') AS name,
       if(n % 2 = 0, 'Q' || n, category_of(n)) AS value
FROM (SELECT n, n < 2 * getvariable('articles') AS is_article FROM range(low, high) r(n));

-- Half of the rows belong to articles. The others are of pages outside the dump's namespaces.
CREATE MACRO generate_categorylinks(low, high) AS TABLE
SELECT page_id_of(n * 2 * getvariable('articles') // getvariable('categorylinks')) AS page_id,
       NULL AS category, pick_skewed(n, 8, getvariable('linktarget')) AS target_id
FROM range(low, high) r(n);

CREATE MACRO generate_linktarget(low, high) AS TABLE
SELECT n AS target_id, category_of(n) AS category FROM range(low, high) r(n);

CREATE MACRO generate_other_entity_templates(low, high) AS TABLE
SELECT 'r from ' || n AS name FROM range(low, high) r(n);

CREATE MACRO generate_category_pages(low, high) AS TABLE
SELECT page_id_of(getvariable('pages') + n) AS page_id, category_of(n) AS category
FROM range(low, high) r(n);
