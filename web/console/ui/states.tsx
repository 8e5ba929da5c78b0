import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";

export function Empty({ icon, title, children }: { icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}

export function Problem({ error }: { error: Error | undefined }) {
  if (!error) return null;
  return (
    <p class="problem" role="alert" data-tone="red">
      <Icon name="alert" />
      {error.message}
    </p>
  );
}

/** Stands in for what has not loaded, or could not. */
export function Loading({ error }: { error?: Error | undefined }) {
  if (error) return <Problem error={error} />;
  return (
    <div class="empty">
      <div class="spinner" role="progressbar" aria-label="Loading" />
    </div>
  );
}
