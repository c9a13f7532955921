// Records what a page holds, so that a case can demand "this changed and nothing else did".
// A page sets P.read() to return its state as a flat object. Keys that start with "_" (focus,
// selection, scroll position, open pop-ups) are compared only when a check names them.
(function () {
  const log = [];
  let base = null,
    touches = 0;
  for (const type of ['click', 'input', 'change']) addEventListener(type, () => touches++, true);
  const snap = () => ({ ...P.read(), log: log.join('|') });
  const fits = (want, got) =>
    want instanceof RegExp
      ? want.test(String(got))
      : typeof want === 'function'
        ? !!want(got)
        : want === got;
  const P = (window.P = {
    read: () => ({}),
    snap,
    did: (what) => void log.push(what),
    wait: (ms) => new Promise((r) => setTimeout(r, ms)),
    async until(test) {
      for (let i = 0; i < 200; i++) {
        const v = test();
        if (v) return v;
        await P.wait(50);
      }
      throw new Error('setup timed out');
    },
    // Prepares the page, then remembers its state as the baseline.
    async start(prepare) {
      if (prepare) {
        await prepare();
        await P.wait(700);
      }
      log.length = 0;
      touches = 0;
      base = snap();
      return true;
    },
    // Every named key fits, and every other key is as it was (apart from those in `free`).
    only(want, free = []) {
      if (!base) return false;
      const now = snap();
      return Object.keys({ ...base, ...now, ...want }).every((k) =>
        k in want ? fits(want[k], now[k]) : k[0] === '_' || free.includes(k) || now[k] === base[k],
      );
    },
    // Nothing changed, and nothing was even clicked or typed into.
    untouched: () => touches === 0 && P.only({}),
    fields: (selector = 'input[id],select[id],textarea[id]') =>
      Object.fromEntries(
        [...document.querySelectorAll(selector)].map((e) => [
          e.id,
          /checkbox|radio/.test(e.type) ? e.checked : e.value,
        ]),
      ),
    // Turns data-do="x" into a logged click, and removes the attribute so it gives no hints.
    wire() {
      for (const e of document.querySelectorAll('[data-do]')) {
        const what = e.dataset.do;
        e.removeAttribute('data-do');
        e.addEventListener('click', (ev) => {
          if (e.tagName === 'A') ev.preventDefault();
          P.did(what);
        });
      }
    },
    // Text and formatting of an editable element, whatever tags the editor uses.
    rich(root) {
      const tidy = (s) => s.replace(/\ufeff/g, '').replace(/\u00a0/g, ' ');
      const all = (q, sep = '') =>
        tidy([...root.querySelectorAll(q)].map((e) => e.textContent).join(sep)).trim();
      return {
        text: tidy(root.innerText)
          .split('\n')
          .map((l) => l.trimEnd())
          .filter(Boolean)
          .join('\n'),
        bold: all('b,strong'),
        italic: all('i,em'),
        underline: all('u,[style*=underline]'),
        bullets: all('ul>li,li[data-list=bullet]', '|'),
        numbered: all('ol>li:not([data-list=bullet])', '|'),
        heading: all('h1,h2,h3'),
        _selected: tidy(String(root.ownerDocument.getSelection())).trim(),
      };
    },
  });
})();
