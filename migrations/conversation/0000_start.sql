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
	`trace` text,
	`at` integer DEFAULT 0 NOT NULL,
	`after_seq` integer DEFAULT 0 NOT NULL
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
--> statement-breakpoint
CREATE TABLE `webhooks` (
	`row` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`event` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at` integer DEFAULT 0 NOT NULL
);
