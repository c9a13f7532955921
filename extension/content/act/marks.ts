import type { Mark } from '#contract';
import { overlaps } from '../../geometry.ts';
import { boxOf, viewportBox } from '../dom/box.ts';
import type { Page } from '../page.ts';

const LAYER_STYLE =
  'all:initial;position:fixed;inset:0;width:0;height:0;overflow:visible;pointer-events:none';
const LABEL_STYLE =
  'position:fixed;left:0;top:0;padding:0 3px;border:1px solid #000;border-radius:3px;' +
  'background:#ffe14d;color:#000;font:bold 12px/14px system-ui,sans-serif;white-space:pre';

/** Makes the function that replaces this frame's marks. They follow scrolling, and cost nothing idle. */
export function createMarks(page: Page): (marks: Mark[]) => void {
  let layer: HTMLElement | undefined;
  let shown: { face: Node; label: HTMLElement }[] = [];

  function position(): void {
    // All is measured before anything is moved, so that the page is laid out once.
    const boxes = shown.map(({ face }) => boxOf(face));
    for (const [at, box] of boxes.entries()) {
      const { style } = shown[at]!.label;
      style.display = overlaps(box, viewportBox()) ? '' : 'none';
      style.translate = `${Math.max(0, box[0] - 6)}px ${Math.max(0, box[1] - 6)}px`;
    }
  }

  return (marks) => {
    layer?.remove();
    shown = marks.flatMap(({ id, label: text }) => {
      const node = page.ids.find(id);
      if (!node) return [];
      const label = document.createElement('span');
      label.textContent = text;
      label.style.cssText = LABEL_STYLE;
      return [{ face: page.lastSeen.get(node)?.face ?? node, label }];
    });
    const listen = shown.length > 0 ? addEventListener : removeEventListener;
    for (const type of ['scroll', 'resize', 'transitionend']) listen(type, position, true);
    if (shown.length === 0) return;

    position();
    layer = document.createElement('sayso-marks');
    layer.style.cssText = LAYER_STYLE;
    layer.ariaHidden = 'true';
    layer.attachShadow({ mode: 'open' }).append(...shown.map(({ label }) => label));
    document.documentElement.append(layer);
    // Only the top layer is drawn over a modal dialog. A manual popover leaves the focus alone.
    layer.popover = 'manual';
    layer.showPopover();
  };
}
