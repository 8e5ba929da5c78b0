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
CREATE INDEX `memory_by_phrase` ON `memory` (`agent`,`phrase`);