const VOCABULARY = '^journal/vocabulary/';
const CONTRACT = '^actors/contract/';
const OURS = '^(actors|extension|journal|migrations|native|runtime|scripts|shell-app|tests)/';
const PRODUCT = '^(actors|extension|journal|migrations|native|runtime|shell-app)/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

/** The one direction in which imports run: see docs/architecture.md. */
export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('imports-resolve', { path: PRODUCT }, { couldNotResolve: true }),
    rule('product-stands-alone', { path: PRODUCT }, { path: '^(scripts|tests)/' }),
    rule('vocabulary-imports-only-zod', { path: VOCABULARY }, { pathNot: [VOCABULARY, '/zod/'] }),
    rule(
      'contract-imports-only-vocabulary',
      { path: CONTRACT },
      { pathNot: [CONTRACT, VOCABULARY, '/zod/'] },
    ),
    rule(
      'parts-import-no-sibling',
      { path: '^(actors/[^/]+|native|extension)/' },
      { path: OURS, pathNot: ['^$1/', VOCABULARY, CONTRACT] },
    ),
    rule(
      'journal-imports-no-runtime',
      { path: '^(journal|migrations)/' },
      { path: OURS, pathNot: '^(journal|migrations)/' },
    ),
    rule(
      'shell-imports-only-the-api',
      { path: '^shell-app/' },
      { path: OURS, pathNot: ['^shell-app/', '^runtime/api/', VOCABULARY] },
    ),
    rule(
      'nothing-imports-the-shell',
      { path: PRODUCT, pathNot: '^shell-app/' },
      { path: '^shell-app/' },
    ),
    rule(
      'only-the-frame-imports-electron',
      { path: PRODUCT, pathNot: '^shell-app/electron/' },
      { path: 'node_modules/electron/' },
    ),
    rule(
      'only-the-kernel-writes',
      { path: PRODUCT, pathNot: ['^journal/', '^runtime/kernel/', '^runtime/start\\.ts$'] },
      { path: '^journal/(writer|store)\\.ts$' },
    ),
    rule(
      'only-the-bus-imports-nats',
      { path: PRODUCT, pathNot: '^runtime/bus/' },
      { path: 'node_modules/(nats|@nats-io)/' },
    ),
    rule(
      'only-the-journal-imports-sqlite',
      { path: PRODUCT, pathNot: '^(journal|migrations)/' },
      { path: 'node_modules/(better-sqlite3|kysely)/' },
    ),
  ],
  options: {
    // TypeScript 7 has no JavaScript API.
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(dist|release)/|^tests/acceptance/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node'] },
  },
};
