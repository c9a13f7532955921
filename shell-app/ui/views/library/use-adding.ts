import { useRef, useState } from 'react';
import type { Output } from '../../connection/endpoints.ts';
import { useCall } from '../../connection/hooks.ts';

type Additions = Output<'library.add'>;

/** As base64, this stays within one request. */
const PIECE_BYTES = 600_000;
const HIDDEN = /(^|\/)(\.|~\$|node_modules\/)/;

/** Opens the system's chooser. A page is given the files' contents, and never their paths. */
export function chooseFiles(folder: boolean): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: folder,
  });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** The ways to add documents, and what became of the last that were added. */
export function useAdding() {
  const call = useCall();
  const [additions, setAdditions] = useState<Additions>([]);
  const [busy, setBusy] = useState(false);
  /** Of a batch of uploads, which reach the runtime one by one. */
  const [batch, setBatch] = useState<{ done: number; files: number }>();
  const cancelled = useRef(false);

  async function adding(work: () => Promise<void>): Promise<void> {
    cancelled.current = false;
    setAdditions([]);
    setBusy(true);
    await work().finally(() => {
      setBusy(false);
      setBatch(undefined);
    });
  }

  async function send(file: File): Promise<Additions> {
    const name = file.webkitRelativePath || file.name;
    for (let offset = 0; !cancelled.current; offset += PIECE_BYTES) {
      const piece = file.slice(offset, offset + PIECE_BYTES);
      const base64 = new Uint8Array(await piece.arrayBuffer()).toBase64();
      const last = offset + PIECE_BYTES >= file.size;
      const outcome = await call('library.upload', { name, offset, base64, last });
      if (outcome.length > 0) return outcome;
    }
    return [];
  }

  return {
    additions,
    busy,
    batch,
    addPath: (path: string) =>
      adding(async () => setAdditions(await call('library.add', { path }))),
    upload: (chosen: File[]) =>
      adding(async () => {
        const files = chosen.filter((file) => !HIDDEN.test(file.webkitRelativePath));
        for (const [done, file] of files.entries()) {
          setBatch({ done, files: files.length });
          const outcome = await send(file);
          setAdditions((earlier) => [...earlier, ...outcome]);
        }
      }),
    cancel() {
      cancelled.current = true;
      return call('library.cancel');
    },
  };
}
