CREATE TABLE `knowledge_passages` (
	`row` integer PRIMARY KEY NOT NULL,
	`collection` text NOT NULL,
	`language` text NOT NULL,
	`passage` text NOT NULL,
	`heading_words` text NOT NULL,
	`text_words` text NOT NULL
);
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
