CREATE TABLE `webhooks` (
	`row` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`event` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
ALTER TABLE `log` ADD `at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `log` ADD `after_seq` integer DEFAULT 0 NOT NULL;
--> statement-breakpoint
DELETE FROM outbox WHERE item ->> 'type' = 'inbox';
