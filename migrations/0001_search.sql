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
--> statement-breakpoint
CREATE VIRTUAL TABLE knowledge_search USING fts5(
  heading_words, text_words, content = 'knowledge_passages', content_rowid = 'row', tokenize = 'porter ascii'
);
--> statement-breakpoint
CREATE TRIGGER knowledge_passages_added AFTER INSERT ON knowledge_passages BEGIN
  INSERT INTO knowledge_search (rowid, heading_words, text_words) VALUES (new.row, new.heading_words, new.text_words);
END;
--> statement-breakpoint
CREATE TRIGGER knowledge_passages_removed AFTER DELETE ON knowledge_passages BEGIN
  INSERT INTO knowledge_search (knowledge_search, rowid, heading_words, text_words)
  VALUES ('delete', old.row, old.heading_words, old.text_words);
END;
--> statement-breakpoint
-- The terms are folded before they are stored. One that begins with "=" is a tag, such as "=waiting".
-- Without the prefix indexes, a search for a word's beginning would read every match before its first.
CREATE VIRTUAL TABLE inbox_search USING fts5(
  terms, content = 'inbox', content_rowid = 'place', tokenize = "ascii tokenchars '='", detail = none, columnsize = 0,
  prefix = '3 4 5 6 7 8 9 10 11 12'
);
--> statement-breakpoint
CREATE TRIGGER inbox_added AFTER INSERT ON inbox BEGIN
  INSERT INTO inbox_search (rowid, terms) VALUES (new.place, new.terms);
END;
--> statement-breakpoint
CREATE TRIGGER inbox_removed AFTER DELETE ON inbox BEGIN
  INSERT INTO inbox_search (inbox_search, rowid, terms) VALUES ('delete', old.place, old.terms);
END;
--> statement-breakpoint
CREATE TRIGGER inbox_changed AFTER UPDATE ON inbox WHEN old.place != new.place OR old.terms != new.terms BEGIN
  INSERT INTO inbox_search (inbox_search, rowid, terms) VALUES ('delete', old.place, old.terms);
  INSERT INTO inbox_search (rowid, terms) VALUES (new.place, new.terms);
END;
