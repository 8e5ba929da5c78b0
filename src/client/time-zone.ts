/** This device's time zone, in which "tomorrow" is meant. A system without one reports a name that no server takes. */
export function localTimeZone(): string | undefined {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone === "Etc/Unknown" ? undefined : timeZone;
}
