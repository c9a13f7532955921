name: macOS

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: brew install nats-server
      - run: npm ci
      - run: npm run build
      - name: Portable tests
        run: npx vitest run --project quick
      - name: Fetch the models
        run: node -e "import('./runtime/models/ensure-models.ts').then((it) => it.ensureModels())"
      - name: Bring up a window to read
        run: open -a TextEdit LICENSE
      - run: node bin/sayso.js doctor --smoke

  app:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      # An ad hoc signature has no team, and under the hardened runtime could load no library.
      - run: npm run package -- --dir -c.mac.identity=- -c.mac.hardenedRuntime=false
      - name: Launch the app
        run: node tests/interface/frame.smoke.ts release/mac-arm64/Sayso.app/Contents/MacOS/Sayso
