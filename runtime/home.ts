import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';

/** The installed package. This module is one folder below it, as source and when built. */
export const PACKAGE_ROOT = path.dirname(import.meta.dirname);
export const DIST = path.join(PACKAGE_ROOT, 'dist');

/** macOS allows 104 bytes for a socket's path; this leaves room for its name. */
const LONGEST_SOCKET_FOLDER = 80;

/** Where one installation keeps its files. */
export interface Home {
  root: string;
  journal: string;
  /** The master key, where there is no keychain. */
  keyFile: string;
  library: string;
  settings: string;
  vocabulary: string;
  capabilities: string;
  logs: string;
  browserProfile: string;
  /** The copy of the extension that the user's everyday Chrome loads. */
  extension: string;
  /** Downloads, which all of a user's homes share. */
  models: string;
  /** The path of a socket, in a folder that only the owner can enter. */
  socket(name: string): string;
}

export function findHome(folder = process.env.SAYSO_HOME): Home {
  const defaults = envPaths('sayso', { suffix: '' });
  const root = path.resolve(folder || defaults.data);
  return {
    root,
    journal: path.join(root, 'journal.db'),
    keyFile: path.join(root, 'journal.key'),
    library: path.join(root, 'library.db'),
    settings: path.join(root, 'settings.json'),
    vocabulary: path.join(root, 'vocabulary.json'),
    capabilities: path.join(root, 'capabilities.yaml'),
    logs: path.join(root, 'logs'),
    browserProfile: path.join(root, 'browser'),
    extension: path.join(root, 'extension'),
    models: path.resolve(process.env.SAYSO_MODELS || path.join(defaults.cache, 'models')),
    socket: (name) => path.join(privateFolder(socketFolder(root)), `${name}.sock`),
  };
}

function socketFolder(root: string): string {
  const inside = path.join(root, 'run');
  if (Buffer.byteLength(inside) <= LONGEST_SOCKET_FOLDER) return inside;
  // Not TMPDIR: Chrome starts our host with an environment of its own.
  return `/tmp/sayso-${createHash('sha256').update(root).digest('hex').slice(0, 24)}`;
}

/** Makes the folder if it is missing, and refuses one that anybody else could use. */
export function privateFolder(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = lstatSync(folder);
  if (uid !== userInfo().uid || mode & 0o077) {
    throw new Error(`Other users can enter ${folder}: remove it, or make it yours with mode 700.`);
  }
  return folder;
}
