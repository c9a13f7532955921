import { z } from 'zod';
import { TaskEvent } from '#vocabulary';

/** `path` holds the keys that lead to the text, without array positions. */
type Change = (text: string, path: string[]) => string;

/** Keys whose strings are handles that Sayso made up, not anything said or shown. */
const HANDLES = new Set([
  'id',
  'parent',
  'opener',
  'popup',
  'subject',
  'document',
  'tab',
  'window',
  'except',
]);

/**
 * Changes every free text in an event. The schema says what is free, so a field that is added to
 * the vocabulary is covered from the start, and the result is still a valid event.
 */
export const mapText = (event: TaskEvent, change: Change): TaskEvent =>
  walk(TaskEvent, event, [], change) as TaskEvent;

function walk(schema: unknown, value: unknown, path: string[], change: Change): unknown {
  if (value === undefined || HANDLES.has(path.at(-1) ?? '')) return value;
  if (schema instanceof z.ZodString) return change(value as string, path);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return walk(schema.unwrap(), value, path, change);
  }
  if (schema instanceof z.ZodArray) {
    return (value as unknown[]).map((item) => walk(schema.element, item, path, change));
  }
  if (schema instanceof z.ZodUnion) {
    const option = schema.options.find((each) => z.safeParse(each, value).success);
    if (!option) throw new Error(`An event is not valid at "${path.join('.')}".`);
    return walk(option, value, path, change);
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(value as object).filter(([key]) => key in schema.shape);
    return Object.fromEntries(
      fields.map(([key, field]) => [key, walk(schema.shape[key], field, [...path, key], change)]),
    );
  }
  return value;
}
