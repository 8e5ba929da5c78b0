import { dateAndTime } from "./format.ts";

export function Time({ at, format = dateAndTime }: { at: number; format?(at: number): string }) {
  return (
    <time dateTime={new Date(at).toISOString()} title={dateAndTime(at)}>
      {format(at)}
    </time>
  );
}
