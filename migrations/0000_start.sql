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
CREATE TABLE `inbox` (
	`id` text PRIMARY KEY NOT NULL,
	`agent` text NOT NULL,
	`owner` text NOT NULL,
	`cause` text,
	`needs_review` integer NOT NULL,
	`unknown_writes` integer NOT NULL,
	`approvals` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `inbox_by_time` ON `inbox` (`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `inbox_by_owner` ON `inbox` (`owner`,`updated_at`,`id`);--> statement-breakpoint
CREATE TABLE `phrases` (
	`agent` text NOT NULL,
	`version` text NOT NULL,
	`model` text NOT NULL,
	`locale` text NOT NULL,
	`template` text NOT NULL,
	`wording` text,
	PRIMARY KEY(`agent`, `version`, `model`, `locale`, `template`)
);
