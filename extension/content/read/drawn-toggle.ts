import { hasClassWord } from '../dom/text.ts';
import type { Spot } from './sight.ts';

/** Whether a switch that is only drawn, as a pill with a knob, is on. Nothing if it is no switch. */
export function knobIsOn({ element, style, box }: Spot): boolean | undefined {
  const [left, , width, height] = box;
  const isPill =
    height >= 12 &&
    height <= 44 &&
    width >= height * 1.5 &&
    width <= height * 2.6 &&
    Number.parseFloat(style.borderTopLeftRadius) >= height / 2 - 1;
  const isWordless = (): boolean => /^\s*(on|off|yes|no|\s)*$/i.test(element.textContent);
  if (!isPill || element.childElementCount > 3 || !isWordless()) return undefined;
  const child = [...element.children]
    .filter((part) => !part.textContent.trim())
    .map((part) => part.getBoundingClientRect())
    .find((part) => part.width > 0 && Math.abs(part.width - part.height) < 3);
  const knob = child ? { x: child.x - left, size: child.width } : drawnKnob(element);
  if (!knob || knob.size < height / 2 || knob.size > height * 1.3) return undefined;
  const offset = knob.x + knob.size / 2 - width / 2;
  // An icon in the middle of a round button is no knob.
  return Math.abs(offset) < width / 10 ? undefined : offset > 0 === (style.direction === 'ltr');
}

function drawnKnob(element: Element): { x: number; size: number } | undefined {
  const knob = ['::before', '::after']
    .map((pseudo) => getComputedStyle(element, pseudo))
    .find(({ content, position }) => content !== 'none' && position === 'absolute');
  if (!knob) return undefined;
  const shift = new DOMMatrix(knob.transform).e + (Number.parseFloat(knob.translate) || 0);
  return { x: Number.parseFloat(knob.left) + shift, size: Number.parseFloat(knob.width) };
}

/** Whether a checkbox that is only drawn, as a small square, is ticked. Nothing if it is none. */
export function boxIsTicked({
  element,
  style,
  box: [, , width, height],
}: Spot): boolean | undefined {
  const isSquare = width >= 10 && width <= 26 && Math.abs(width - height) <= 1;
  if (!isSquare || Number.parseFloat(style.borderTopLeftRadius) > width / 3) return undefined;
  const isFramed = style.borderTopWidth !== '0px' && style.borderLeftWidth !== '0px';
  if (!isFramed || style.backgroundImage !== 'none') return undefined;

  const marks = ['::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo).content);
  const content = [element.textContent, ...marks.filter((mark) => mark !== 'none')].join('');
  if (/[✓✔]/.test(content) && style.color !== 'rgba(0, 0, 0, 0)' && !element.firstElementChild)
    return true;
  if (hasClassWord(element, /(^|[-_])checked$/)) return true;
  // With anything else in it, it may be an icon or a swatch of colour.
  const isWhite = /^rgba\(0, 0, 0, 0\)$|^rgb\(255, 255, 255\)$/.test(style.backgroundColor);
  return isWhite && content.trim() === '' && !element.firstElementChild ? false : undefined;
}
