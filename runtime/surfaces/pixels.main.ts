import { createEyesight, type Eyesight } from '../../native/pixels/eyesight.ts';
import { type IconReader, loadIconReader } from '../../native/pixels/icons/load-icon-reader.ts';
import { loadTextReader } from '../../native/pixels/text/load-text-reader.ts';
import { folderOf, ICON_GRAPH, SCREEN_MODELS } from '../models/catalogue.ts';
import { serveParent } from '../processes/serve-parent.ts';

await serveParent<Eyesight>(async () => {
  let iconReader: Promise<IconReader> | undefined;
  const icons = () => (iconReader ??= loadIconReader(ICON_GRAPH, folderOf(SCREEN_MODELS.icons)));
  return createEyesight({
    text: await loadTextReader(folderOf(SCREEN_MODELS.text)),
    icons,
  });
});
