CREATE TABLE `catalog_items` (
	`row` integer PRIMARY KEY NOT NULL,
	`catalog` text NOT NULL,
	`id` text NOT NULL,
	`item` text NOT NULL,
	`name_words` text NOT NULL,
	`other_words` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `catalog_items_by_id` ON `catalog_items` (`catalog`,`id`);--> statement-breakpoint
CREATE TABLE `catalog_words` (
	`catalog` text NOT NULL,
	`bucket` text NOT NULL,
	`word` text NOT NULL,
	PRIMARY KEY(`catalog`, `bucket`, `word`)
);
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
CREATE TABLE `knowledge_passages` (
	`row` integer PRIMARY KEY NOT NULL,
	`collection` text NOT NULL,
	`language` text NOT NULL,
	`passage` text NOT NULL,
	`heading_words` text NOT NULL,
	`text_words` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `login_attempts` (
	`name` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`until` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `login_attempts_by_end` ON `login_attempts` (`until`);--> statement-breakpoint
CREATE TABLE `memory` (
	`row` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`agent` text NOT NULL,
	`phrase` text NOT NULL,
	`meaning` text NOT NULL,
	`label` text NOT NULL,
	`rank` text NOT NULL,
	`scope` text,
	`author` text NOT NULL,
	`at` integer NOT NULL,
	`undone_by` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `memory_id_unique` ON `memory` (`id`);--> statement-breakpoint
CREATE INDEX `memory_by_scope` ON `memory` (`agent`,`scope`);--> statement-breakpoint
CREATE INDEX `memory_by_phrase` ON `memory` (`agent`,`phrase`);--> statement-breakpoint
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