-- A conversation returns to the new inbox with its next change.
DROP TABLE inbox;
--> statement-breakpoint
ALTER TABLE phrases RENAME TO old_phrases;
--> statement-breakpoint
CREATE TABLE `daily_counts` (
	`agent` text NOT NULL,
	`day` text NOT NULL,
	`measure` text NOT NULL,
	`name` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`agent`, `day`, `measure`, `name`)
);
--> statement-breakpoint
CREATE TABLE `inbox` (
	`place` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`revision` integer NOT NULL,
	`sent_seq` integer NOT NULL,
	`sent_record` integer NOT NULL,
	`entry` text NOT NULL,
	`terms` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `inbox_id_unique` ON `inbox` (`id`);--> statement-breakpoint
CREATE TABLE `login_attempts` (
	`name` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`until` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `login_attempts_by_end` ON `login_attempts` (`until`);--> statement-breakpoint
CREATE TABLE `operators` (
	`name` text PRIMARY KEY NOT NULL,
	`password_hash` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `phrase_verdicts` (
	`id` integer PRIMARY KEY NOT NULL,
	`agent` text NOT NULL,
	`locale` text NOT NULL,
	`template` text NOT NULL,
	`phrase` integer NOT NULL,
	`verdict` text NOT NULL,
	`wording` text,
	`by` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `phrase_verdicts_by_template` ON `phrase_verdicts` (`agent`,`locale`,`template`);--> statement-breakpoint
CREATE TABLE `phrases` (
	`id` integer PRIMARY KEY NOT NULL,
	`agent` text NOT NULL,
	`version` text NOT NULL,
	`model` text NOT NULL,
	`locale` text NOT NULL,
	`template` text NOT NULL,
	`wording` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `phrases_by_key` ON `phrases` (`agent`,`version`,`model`,`locale`,`template`);
--> statement-breakpoint
INSERT INTO phrases (agent, version, model, locale, template, wording)
SELECT agent, version, model, locale, template, wording FROM old_phrases;
--> statement-breakpoint
DROP TABLE old_phrases;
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
