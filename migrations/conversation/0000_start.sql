CREATE TABLE `conversation` (
	`id` integer PRIMARY KEY NOT NULL,
	`format` integer NOT NULL,
	`info` text NOT NULL,
	`control` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `log` (
	`id` integer PRIMARY KEY NOT NULL,
	`state` text NOT NULL,
	`entries` text NOT NULL,
	`trace` text
);
--> statement-breakpoint
CREATE TABLE `messages` (
	`seq` integer PRIMARY KEY NOT NULL,
	`sender_key` text,
	`reply_to` integer,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `messages_by_sender` ON `messages` (`sender_key`) WHERE sender_key is not null;--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY NOT NULL,
	`item` text NOT NULL
);
