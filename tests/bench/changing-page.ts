// A generated page of a given size that keeps changing, and that notes when a click lands.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const words = (text: string) => text.split(' ');
const VERBS = words('View Print Share Copy Pin Rate Track Renew Export Compare');
const KINDS = words(
  'amber bamboo brass canvas cedar copper cork felt glass granite iron leather linen maple marble ' +
    'oak pewter slate steel walnut',
);
const THINGS = words(
  'lamp stool shelf tray clock mirror bench vase hook basket kettle ladder blanket candle drawer ' +
    'easel fender goblet hamper jug kite lantern mantel napkin ottoman',
);
const ELEMENTS_PER_RECORD = 5;

/** Every record's button has a name of its own. */
export const buttonName = (at: number): string =>
  `${VERBS[Math.floor(at / 500) % 10]} ${KINDS[at % 20]} ${THINGS[Math.floor(at / 20) % 25]}`;

export const recordsIn = (elements: number): number => Math.floor(elements / ELEMENTS_PER_RECORD);

function html(elements: number, still: boolean): string {
  const records = Array.from(
    { length: recordsIn(elements) },
    (_, at) =>
      `<li><span>Order ${1000 + at}</span> <span>${at % 97} in stock</span> ` +
      `<a href="#${at}">Details</a> <button>${buttonName(at)}</button></li>`,
  );
  return `<!doctype html><title>Orders</title><h1>Orders</h1><ul>${records.join('')}</ul>
<script>
  const list = document.querySelector('ul');
  let changes = 0;
  addEventListener('click', ({ target }) => {
    window.landed = { at: performance.timeOrigin + performance.now(), name: target.textContent };
    target.ariaPressed = target.ariaPressed !== 'true';
  });
  // Ten times a second one record's text changes, and another is replaced by a fresh copy.
  if (${!still}) setInterval(() => {
    list.children[(++changes * 7) % list.children.length].children[1].textContent = changes % 97 + ' in stock';
    list.lastElementChild.replaceWith(list.lastElementChild.cloneNode(true));
  }, 100);
</script>`;
}

/** Serves `/<elements>`, and `/<elements>?still` for one that does not change. */
export async function serveChangingPages(): Promise<string> {
  const server = createServer((request, response) => {
    const [, size = '0', still] = /^\/(\d+)(\?still)?/.exec(request.url ?? '') ?? [];
    response.setHeader('content-type', 'text/html').end(html(Number(size), Boolean(still)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
