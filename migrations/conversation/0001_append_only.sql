CREATE TRIGGER log_is_never_changed BEFORE UPDATE ON log BEGIN
  SELECT raise(ABORT, 'The ledger is append-only.');
END;
--> statement-breakpoint
CREATE TRIGGER log_is_never_shortened BEFORE DELETE ON log BEGIN
  SELECT raise(ABORT, 'The ledger is append-only.');
END;
