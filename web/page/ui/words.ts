import { locale } from "../language/languages.js";

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const formatted = (value: number) => value.toLocaleString(locale());

/** "1 card", "3 cards", in a view that is not translated. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatted(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export const listed = (items: string[]) => new Intl.ListFormat(locale()).format(items);

/** "a, b and 7 more", with at most `most` parts. */
export function shortList(items: string[], most: number): string {
  const more = `${formatted(items.length - most + 1)} more`;
  return listed(items.length > most ? [...items.slice(0, most - 1), more] : items);
}

export function signed(value: number, write = formatted): string {
  if (value === 0) return "0";
  return `${value < 0 ? "−" : "+"}${write(Math.abs(value))}`;
}

/** With at most `decimals` places. */
export function percent(fraction: number, decimals = 0): string {
  const steps = 100 * 10 ** decimals;
  const style = { style: "percent", maximumFractionDigits: decimals } as const;
  return (Math.round(fraction * steps) / steps).toLocaleString(locale(), style);
}
