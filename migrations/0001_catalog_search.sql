-- The words are folded before they are stored, so the tokenizer only splits at spaces.
CREATE VIRTUAL TABLE catalog_search USING fts5(
  name_words, other_words, content = 'catalog_items', content_rowid = 'row', tokenize = 'ascii'
);
--> statement-breakpoint
CREATE TRIGGER catalog_items_added AFTER INSERT ON catalog_items BEGIN
  INSERT INTO catalog_search (rowid, name_words, other_words) VALUES (new.row, new.name_words, new.other_words);
END;
--> statement-breakpoint
CREATE TRIGGER catalog_items_removed AFTER DELETE ON catalog_items BEGIN
  INSERT INTO catalog_search (catalog_search, rowid, name_words, other_words)
  VALUES ('delete', old.row, old.name_words, old.other_words);
END;
--> statement-breakpoint
CREATE TRIGGER catalog_items_reworded AFTER UPDATE ON catalog_items
WHEN old.name_words != new.name_words OR old.other_words != new.other_words BEGIN
  INSERT INTO catalog_search (catalog_search, rowid, name_words, other_words)
  VALUES ('delete', old.row, old.name_words, old.other_words);
  INSERT INTO catalog_search (rowid, name_words, other_words) VALUES (new.row, new.name_words, new.other_words);
END;
