-- A partial dump lacks most redirects, so [[FBI]] and [[Federal Bureau of Investigation|FBI]] would
-- be two entities. A link target with no page becomes a redirect where the links show it to be one.

CREATE MACRO main_words(title) AS
    list_sort(string_split(lower(regexp_replace(title, ' (?:\p{Ll}{1,3} )+', ' ', 'g')), ' '));
CREATE MACRO is_acronym(short, long) AS regexp_matches(short, '^\p{Lu}[\p{Lu}.]{1,7}$')
    AND contains(regexp_replace(long, '\P{Lu}', '', 'g'), replace(short, '.', ''));

CREATE TABLE spelled AS
SELECT coalesce(e.target, l.target) AS title, upper(l.anchor[1]) || l.anchor[2:] AS anchor,
       count(*) AS links, count(*) FILTER (l.anchor[1] <> upper(l.anchor[1])) AS small
FROM live_links l LEFT JOIN redirect_targets e ON e.title = l.target
WHERE l.source_kind <> 'disambiguation' AND coalesce(e.same_entity, true) GROUP BY ALL;

-- Editors who spell a target out behind other words take care to use its real title.
CREATE TABLE targets AS
SELECT s.title, sum(links) AS links, sum(if(anchor = s.title, links, 3 * links)) AS weight,
       2 * sum(small) > sum(links) AS is_small, any_value(p.kind) IS NULL AS is_missing
FROM spelled s LEFT JOIN pages p USING (title)
WHERE coalesce(p.kind, 'article') = 'article'
  AND NOT regexp_matches(s.title, getvariable('not_an_entity'))
GROUP BY s.title;

CREATE TABLE guesses AS
WITH piped AS (
    SELECT anchor, title, links, links / sum(links) OVER (PARTITION BY anchor) AS share
    FROM spelled WHERE anchor <> title AND anchor IN (SELECT title FROM targets WHERE is_missing)
), respelled AS (
    SELECT *, first_value(title) OVER same AS best, first_value(links) OVER same AS best_links
    FROM targets WHERE length(folded(title)) > 5
    WINDOW same AS (PARTITION BY folded(title) ORDER BY is_missing, weight DESC, title)
), reasons AS (
    -- Capitals alone can tell two things apart ("Iron Maiden"), so that takes a wide margin.
    SELECT title, best AS target, 1 AS rank FROM respelled
    WHERE is_missing AND title <> best AND (lower(title) <> lower(best) OR 3 * links <= best_links)
    UNION ALL
    -- The title is also the usual anchor of links to a page with a related title.
    SELECT t.title, e.title, 2 FROM piped p
    JOIN targets t ON t.title = p.anchor JOIN targets e ON e.title = p.title
    WHERE p.share > if(is_acronym(t.title, e.title), 0.5, 0.65) AND CASE
        WHEN is_acronym(t.title, e.title)
            THEN 6 * p.links >= t.links AND (p.links > 1 OR e.weight > t.weight)
        WHEN is_acronym(e.title, t.title) THEN e.weight > t.weight
        WHEN bare(e.title) = t.title THEN p.links >= 2 * t.links AND p.links > 2
        WHEN starts_with(e.title, t.title || ', ') THEN 2 * p.links >= t.links AND p.links > 1
        WHEN list_has_any(stems(t.title), stems(e.title))
            THEN e.weight > 1.5 * t.weight AND if(e.links > 5 * t.links, 8, 3) * p.links >= t.links
        ELSE t.is_small AND e.weight > 3 * t.weight AND 2 * p.links >= t.links AND p.links > 1 END
    UNION ALL
    -- One name with and without a leading article, unless the shorter is an ordinary word.
    SELECT if(a.weight < b.weight, a.title, b.title), if(a.weight < b.weight, b.title, a.title), 0
    FROM targets a JOIN targets b ON b.title = regexp_extract(a.title, getvariable('article'), 1)
    WHERE NOT b.is_small AND if(a.weight < b.weight, a.is_missing, b.is_missing)
      AND greatest(a.links, b.links) >= 5 AND if(contains(b.title, ' '),
          greatest(a.weight, b.weight) >= 2 * least(a.weight, b.weight), b.weight >= 10 * a.weight)
    UNION ALL
    -- The same words in another order, and one anchor for both: "Congress of the United States".
    SELECT title, first_value(title) OVER (
        PARTITION BY main_words(title), anchor ORDER BY is_missing, weight DESC, title) AS best, 3
    FROM spelled JOIN targets USING (title) WHERE contains(anchor, ' ') AND contains(title, ' ')
    QUALIFY is_missing AND title <> best AND lower(title) <> lower(best)
    UNION ALL
    -- A plural, in the languages that add an "s".
    SELECT t.title, e.title, 3 FROM targets t JOIN targets e ON e.title = t.title[:-2]
    WHERE t.is_missing AND t.is_small AND e.is_small AND length(e.title) > 3
      AND ends_with(t.title, 's') AND e.weight > 2 * t.weight
)
SELECT title, arg_min(target, (rank, target)) AS target FROM reasons GROUP BY title;

-- Follow one further guess, and give up on what then still leads to a guess.
CREATE TABLE followed AS
SELECT g.title, coalesce(h.target, g.target) AS target
FROM guesses g LEFT JOIN guesses h ON h.title = g.target;
DELETE FROM followed WHERE target IN (SELECT title FROM guesses);

UPDATE redirect_targets SET target = f.target FROM followed f WHERE redirect_targets.target = f.title;
INSERT INTO redirect_targets SELECT title, target, true FROM followed;

-- A title that is mostly the anchor of links to several other pages is a disambiguation page.
INSERT INTO redirect_targets
SELECT t.title, NULL, true FROM targets t JOIN spelled s ON s.anchor = t.title AND s.title <> t.title
WHERE t.is_missing AND t.title NOT IN (SELECT title FROM followed UNION SELECT target FROM redirect_targets)
GROUP BY t.title, t.links HAVING count(*) > 1 AND sum(s.links) >= 2 * t.links + 2;

DROP TABLE spelled; DROP TABLE targets; DROP TABLE guesses; DROP TABLE followed;
