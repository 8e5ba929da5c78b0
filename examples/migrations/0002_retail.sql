CREATE TABLE `retail_customers` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`address` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `retail_orders` (
	`number` text PRIMARY KEY NOT NULL,
	`customer_id` text NOT NULL,
	`position` integer NOT NULL,
	`status` text NOT NULL,
	`address` text NOT NULL,
	`items` text NOT NULL,
	`payments` text NOT NULL,
	`tracking` text NOT NULL,
	`request` text
);
--> statement-breakpoint
CREATE INDEX `retail_orders_by_customer` ON `retail_orders` (`customer_id`);--> statement-breakpoint
CREATE TABLE `retail_payment_methods` (
	`id` text PRIMARY KEY NOT NULL,
	`customer_id` text NOT NULL,
	`kind` text NOT NULL,
	`brand` text,
	`last_four` text,
	`balance_cents` integer,
	CONSTRAINT "not_overdrawn" CHECK(balance_cents >= 0)
);
--> statement-breakpoint
CREATE INDEX `retail_payment_methods_by_customer` ON `retail_payment_methods` (`customer_id`);--> statement-breakpoint
CREATE TABLE `retail_products` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `retail_variants` (
	`item_id` text PRIMARY KEY NOT NULL,
	`product_id` text NOT NULL,
	`options` text NOT NULL,
	`cents` integer NOT NULL,
	`available` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `retail_variants_by_product` ON `retail_variants` (`product_id`);