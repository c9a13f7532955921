import koffi from 'koffi';

/** The calls that Sayso makes, as Xlib's manual and those of its extensions declare them. */
const PROTOTYPES = {
  'libX11.so.6': [
    'ulong XDefaultRootWindow(void *)',
    'int XDefaultDepth(void *, int screen)',
    'int XSync(void *, int discard)',
    'int XSelectInput(void *, ulong window, long mask)',
    'int XQLength(void *)',
    'int XNextEvent(void *, void *event)',
    'ulong XInternAtom(void *, str name, int onlyIfExists)',
    'int XGetWindowProperty(void *, ulong window, ulong property, long offset, long length, int remove, ulong type, _Out_ ulong *actual, _Out_ int *format, _Out_ ulong *count, _Out_ ulong *left, _Out_ void **data)',
    'int XGetGeometry(void *, ulong window, _Out_ ulong *root, _Out_ int *x, _Out_ int *y, _Out_ uint *width, _Out_ uint *height, _Out_ uint *border, _Out_ uint *depth)',
    'int XTranslateCoordinates(void *, ulong source, ulong target, int x, int y, _Out_ int *toX, _Out_ int *toY, _Out_ ulong *child)',
    'int XQueryTree(void *, ulong window, _Out_ ulong *root, _Out_ ulong *parent, _Out_ void **children, _Out_ uint *count)',
    'int XGetWindowAttributes(void *, ulong window, void *attributes)',
    'int XSendEvent(void *, ulong window, int propagate, long mask, void *event)',
    'int XDisplayKeycodes(void *, _Out_ int *min, _Out_ int *max)',
    'void *XGetKeyboardMapping(void *, uint8_t first, int count, _Out_ int *perKey)',
    'int XChangeKeyboardMapping(void *, int first, int perKey, ulong *keysyms, int count)',
    'int XkbGetState(void *, uint device, void *state)',
    'int XkbLockModifiers(void *, uint device, uint affect, uint values)',
    'ulong XCreateWindow(void *, ulong parent, int x, int y, uint width, uint height, uint border, int depth, uint kind, void *visual, ulong mask, void *attributes)',
    'int XMapRaised(void *, ulong window)',
    'int XDestroyWindow(void *, ulong window)',
    'ulong XCreatePixmap(void *, ulong drawable, uint width, uint height, uint depth)',
    'void *XGetImage(void *, ulong drawable, int x, int y, uint width, uint height, ulong planes, int format)',
    'int XFreePixmap(void *, ulong pixmap)',
    'void *XDefaultGC(void *, int screen)',
    'int XSetForeground(void *, void *gc, ulong pixel)',
    'int XFillRectangle(void *, ulong drawable, void *gc, int x, int y, uint width, uint height)',
    'int XDrawString(void *, ulong drawable, void *gc, int x, int y, str text, int length)',
  ],
  'libXtst.so.6': [
    'int XTestFakeKeyEvent(void *, uint keycode, int down, ulong delay)',
    'int XTestFakeButtonEvent(void *, uint button, int down, ulong delay)',
    'int XTestFakeMotionEvent(void *, int screen, int x, int y, ulong delay)',
  ],
  'libXext.so.6': [
    'void XShapeCombineRectangles(void *, ulong window, int kind, int x, int y, void *rectangles, int count, int operation, int ordering)',
  ],
  'libXinerama.so.1': ['void *XineramaQueryScreens(void *, _Out_ int *count)'],
} as const;

const EVENT_BYTES = 192;

type Prototype = (typeof PROTOTYPES)[keyof typeof PROTOTYPES][number];
type NameIn<Text> = Text extends `${string}X${infer Name}(${string}` ? `X${Name}` : never;

/** A connection to the X server. Each call is made without its first argument, the display. */
export type Xlib = Record<NameIn<Prototype>, (...args: unknown[]) => number> & {
  root: number;
  /** Copies an array that Xlib allocated, and frees it. */
  take(pointer: unknown, type: string, count: number): number[];
  destroyImage(image: unknown): void;
  /** Waits until the server has dealt with all that was sent. Counts its events so far. */
  sync(): number;
};

export function openXlib(): Xlib {
  const x11 = koffi.load('libX11.so.6');
  const display: unknown = x11.func('void *XOpenDisplay(str name)')(null);
  if (!display) throw new Error(`The display ${process.env.DISPLAY} cannot be opened.`);
  // Any window may close between two calls. Xlib's own handler would end the process for that.
  const carryOn = koffi.register(() => 0, koffi.pointer(koffi.proto('int', ['void *', 'void *'])));
  x11.func('void *XSetErrorHandler(void *handler)')(carryOn);
  const free = x11.func('int XFree(void *data)');

  const calls = Object.entries(PROTOTYPES).flatMap(([file, prototypes]) => {
    const library = koffi.load(file);
    return prototypes.map((prototype) => {
      const call = library.func(prototype);
      return [call.info.name, (...args: unknown[]) => call(display, ...args)];
    });
  });
  const xlib = Object.fromEntries(calls) as Xlib;
  const event = Buffer.alloc(EVENT_BYTES);
  let events = 0;
  return {
    ...xlib,
    root: xlib.XDefaultRootWindow(),
    take(pointer, type, count) {
      if (!pointer) return [];
      const values = count > 0 ? Array.from(koffi.decode(pointer, type, count), Number) : [];
      free(pointer);
      return values;
    },
    destroyImage: x11.func('int XDestroyImage(void *image)'),
    sync() {
      for (xlib.XSync(0); xlib.XQLength() > 0; events++) xlib.XNextEvent(event);
      return events;
    },
  };
}
