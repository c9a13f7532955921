import koffi from 'koffi';

const framework = (name: string) =>
  koffi.load(`/System/Library/Frameworks/${name}.framework/${name}`);

/** A Core Foundation object, or null. */
export type Cf = bigint | null;

export const foundation = framework('Foundation');
export const coreFoundation = framework('CoreFoundation');
export const services = framework('ApplicationServices');
export const graphics = framework('CoreGraphics');
export const carbon = framework('Carbon');

const UTF8 = 0x0800_0100;
const release = coreFoundation.func('void CFRelease(void *)');
const createString = coreFoundation.func('void *CFStringCreateWithCString(void *, str, uint32_t)');

/** The value of a global, such as `kCFBooleanTrue`. */
export const constant = (library: typeof carbon, name: string): Cf =>
  koffi.decode(library.symbol(name), 'void *');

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
