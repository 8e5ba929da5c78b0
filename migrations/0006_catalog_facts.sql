-- Each item's price, numbers and short texts, to filter and sort by. `value` has no type, so it keeps both apart.
CREATE TABLE catalog_facts (
  row integer NOT NULL, field text NOT NULL, catalog text NOT NULL, value NOT NULL, PRIMARY KEY (row, field)
) WITHOUT ROWID;
--> statement-breakpoint
-- The same values as `fieldOf` gives, but for the price, which stays in minor units.
CREATE VIEW catalog_item_facts AS
SELECT row, 'price' AS field, catalog, item ->> '$.price.minor' AS value
FROM catalog_items WHERE item ->> '$.price.minor' IS NOT NULL
UNION ALL
SELECT row, key, catalog,
  iif(type = 'text' AND atom GLOB '[0-9]*' AND atom NOT GLOB '*[^0-9.]*' AND atom NOT GLOB '*.*.*', atom + 0, atom)
FROM catalog_items, json_each(item, '$.attributes')
WHERE key != 'price' AND (type IN ('integer', 'real') OR (type = 'text' AND length(atom) <= 32));
--> statement-breakpoint
INSERT INTO catalog_facts SELECT * FROM catalog_item_facts;
--> statement-breakpoint
CREATE INDEX catalog_facts_by_value ON catalog_facts (catalog, field, value);
--> statement-breakpoint
CREATE TRIGGER catalog_facts_added AFTER INSERT ON catalog_items BEGIN
  INSERT INTO catalog_facts SELECT * FROM catalog_item_facts WHERE row = new.row;
END;
--> statement-breakpoint
CREATE TRIGGER catalog_facts_removed AFTER DELETE ON catalog_items BEGIN
  DELETE FROM catalog_facts WHERE row = old.row;
END;
--> statement-breakpoint
CREATE TRIGGER catalog_facts_changed AFTER UPDATE ON catalog_items
WHEN old.item != new.item OR old.catalog != new.catalog BEGIN
  DELETE FROM catalog_facts WHERE row = old.row;
  INSERT INTO catalog_facts SELECT * FROM catalog_item_facts WHERE row = new.row;
END;
