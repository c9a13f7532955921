import { z } from 'zod';
import type { LibraryApi } from './library-child.ts';

const paths = z.array(z.string().min(1)).min(1);

/** `LibraryApi` as it crosses the socket: a method's name, and its argument if it has one. */
export const LibraryOrder = z.union([
  z.object({ method: z.enum(['add', 'remove']), paths }),
  z.object({ method: z.enum(['list', 'rebuild', 'cancel', 'headway']) }),
]);
export type LibraryOrder = z.infer<typeof LibraryOrder>;

export const obey = (library: LibraryApi, order: LibraryOrder): Promise<unknown> =>
  'paths' in order ? library[order.method](order.paths) : library[order.method]();
