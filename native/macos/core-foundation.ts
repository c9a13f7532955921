// Core Foundation's values, to and from JavaScript's.
import koffi from 'koffi';
import { coreFoundation as library } from './frameworks.ts';

/** A Core Foundation object, or null. */
export type Cf = bigint | null;

const UTF8 = 0x0800_0100;
const FLOAT64 = 6;
/** A CFRange, which is passed by value. */
const Range = koffi.struct({ location: 'long', length: 'long' });

export const retain = library.func('void *CFRetain(void *)');
export const release = library.func('void CFRelease(void *)');
export const typeOf = library.func('ulong CFGetTypeID(void *)');
const createString = library.func('void *CFStringCreateWithCString(void *, str, uint32_t)');
const lengthOf = library.func('long CFStringGetLength(void *)');
const charactersOf = library.func('CFStringGetCharacters', 'void', ['void *', Range, 'void *']);
const createNumber = library.func('void *CFNumberCreate(void *, long type, double *value)');
const numberOf = library.func('bool CFNumberGetValue(void *, long type, _Out_ double *value)');
const booleanOf = library.func('bool CFBooleanGetValue(void *)');
const createArray = library.func('void *CFArrayCreate(void *, void **values, long count, void *)');
const countOf = library.func('long CFArrayGetCount(void *)');
const itemAt = library.func('void *CFArrayGetValueAtIndex(void *, long index)');
export const entryOf = library.func('void *CFDictionaryGetValue(void *, void *key)');

const [STRING, NUMBER, BOOLEAN, ARRAY] = ['String', 'Number', 'Boolean', 'Array'].map((type) =>
  library.func(`ulong CF${type}GetTypeID()`)(),
);

/** The value of a global, such as `kCFBooleanTrue`. */
export const constant = (of: typeof library, name: string): Cf =>
  koffi.decode(of.symbol(name), 'void *');

/** Runs `body`, then releases all that it passed to `own`: what a Create or Copy call returned. */
export function owning<Result>(body: (own: (object: Cf) => Cf) => Result): Result {
  const owned: Cf[] = [];
  try {
    return body((object) => (owned.push(object), object));
  } finally {
    for (const object of owned) if (object) release(object);
  }
}

export const cfString = (text: string): Cf => createString(null, text, UTF8);
export const cfNumber = (value: number): Cf => createNumber(null, FLOAT64, [value]);
export const cfBoolean = (value: boolean): Cf =>
  constant(library, value ? 'kCFBooleanTrue' : 'kCFBooleanFalse');
export const cfArray = (items: Cf[]): Cf =>
  createArray(null, items, items.length, library.symbol('kCFTypeArrayCallBacks'));

/** Strings, numbers, booleans and arrays. Any other object is for `otherwise` to read. */
export function decode(value: Cf, otherwise?: (value: Cf) => unknown): unknown {
  if (!value) return undefined;
  switch (typeOf(value)) {
    case STRING: {
      const length = lengthOf(value);
      const characters = Buffer.alloc(2 * length);
      if (length > 0) charactersOf(value, { location: 0, length }, characters);
      return characters.toString('utf16le').toWellFormed();
    }
    case NUMBER: {
      const number = [0];
      numberOf(value, FLOAT64, number);
      return number[0];
    }
    case BOOLEAN:
      return booleanOf(value);
    case ARRAY:
      return Array.from({ length: countOf(value) }, (_, at) =>
        decode(itemAt(value, at), otherwise),
      );
    default:
      return otherwise?.(value);
  }
}
