import type { Mark } from '#contract';
import type { Box } from '#vocabulary';
import { overlaps } from '../../geometry.ts';
import { boxOf, viewportBox } from '../dom/box.ts';
import type { Page } from '../page.ts';

const LAYER_STYLE =
  'all:initial;position:fixed;inset:0;width:0;height:0;overflow:visible;pointer-events:none';
const LABEL_STYLE =
  'position:fixed;left:0;top:0;padding:0 3px;border:1px solid #000;border-radius:3px;' +
  'background:#ffe14d;color:#000;font:bold 12px/14px system-ui,sans-serif;white-space:pre';

const CELL_STYLE =
  'position:fixed;display:grid;place-items:center;box-shadow:0 0 0 1px #000,inset 0 0 0 1px #ffe14d';
/** A label would hide a smaller cell. */
const LEAST_LABELLED = 16;

function drawCell([left, top, width, height]: Box, text: string): HTMLElement {
  const [cell, label] = [document.createElement('div'), document.createElement('span')];
  cell.style.cssText = `${CELL_STYLE};left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  label.style.cssText = `${LABEL_STYLE};position:static`;
  label.textContent = text;
  if (Math.min(width, height) >= LEAST_LABELLED) cell.append(label);
  return cell;
}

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
    const cells = marks.flatMap((mark) =>
      'cell' in mark ? [drawCell(mark.cell, mark.label)] : [],
    );
    shown = marks.flatMap((mark) => {
      const node = 'id' in mark && page.ids.find(mark.id);
      if (!node) return [];
      const label = document.createElement('span');
      label.textContent = mark.label;
      label.style.cssText = LABEL_STYLE;
      return [{ face: page.lastSeen.get(node)?.face ?? node, label }];
    });
    const listen = shown.length > 0 ? addEventListener : removeEventListener;
    for (const type of ['scroll', 'resize', 'transitionend']) listen(type, position, true);
    if (shown.length + cells.length === 0) return;

    position();
    layer = document.createElement('sayso-marks');
    layer.style.cssText = LAYER_STYLE;
    layer.ariaHidden = 'true';
    layer.attachShadow({ mode: 'open' }).append(...cells, ...shown.map(({ label }) => label));
    document.documentElement.append(layer);
    // Only the top layer is drawn over a modal dialog. A manual popover leaves the focus alone.
    layer.popover = 'manual';
    layer.showPopover();
  };
}
