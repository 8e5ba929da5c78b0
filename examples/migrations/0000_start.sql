CREATE TABLE `shop_order_items` (
	`id` integer PRIMARY KEY NOT NULL,
	`order_number` text NOT NULL,
	`product_id` text NOT NULL,
	`quantity` integer NOT NULL,
	`unit_cents` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `shop_order_items_by_order` ON `shop_order_items` (`order_number`);--> statement-breakpoint
CREATE TABLE `shop_orders` (
	`number` text PRIMARY KEY NOT NULL,
	`customer_id` text NOT NULL,
	`conversation_id` text,
	`email` text NOT NULL,
	`status` text NOT NULL,
	`delivery_day` text NOT NULL,
	`placed_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `shop_orders_by_customer` ON `shop_orders` (`customer_id`);--> statement-breakpoint
CREATE INDEX `shop_orders_by_conversation` ON `shop_orders` (`conversation_id`);--> statement-breakpoint
CREATE TABLE `shop_stock` (
	`product_id` text PRIMARY KEY NOT NULL,
	`units` integer NOT NULL,
	CONSTRAINT "in_stock" CHECK(units >= 0)
);
--> statement-breakpoint
CREATE TABLE `shop_visits` (
	`starts_at` text PRIMARY KEY NOT NULL,
	`customer_id` text NOT NULL,
	`email` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `shop_writes` (
	`key` text PRIMARY KEY NOT NULL,
	`result` text NOT NULL,
	`allowed` integer NOT NULL,
	CONSTRAINT "precondition_holds" CHECK(allowed = 1)
);
