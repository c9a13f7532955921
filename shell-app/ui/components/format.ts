const unit = (value: number, name: string, digits = 0): string =>
  value.toLocaleString('en', { style: 'unit', unit: name, maximumFractionDigits: digits });

export const duration = (ms: number): string =>
  ms < 1000 ? unit(ms, 'millisecond', ms < 10 ? 1 : 0) : `${(ms / 1000).toFixed(1)} s`;

export function size(bytes: number): string {
  if (bytes >= 1e9) return unit(bytes / 1e9, 'gigabyte', 1);
  return bytes >= 1e6 ? unit(bytes / 1e6, 'megabyte') : unit(bytes / 1e3, 'kilobyte');
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** The time of day, and the date too unless it is today's. */
export function moment(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ month: 'short', day: 'numeric' } as const);
  return new Date(at).toLocaleString(undefined, { ...day, hour: 'numeric', minute: '2-digit' });
}
