# Built by `npm run package`, for the system and processor that it is run on.
appId: app.sayso
productName: Sayso
directories:
  output: release
  buildResources: shell-app/electron/packaging
extraMetadata:
  main: dist/frame.js

# The runtime runs on its own Node, which cannot read an archive, so every file and addon is
# unpacked. The addons are Node-API prebuilds, and need no rebuilding for Electron.
asar: false
npmRebuild: false
files:
  - bin/sayso.js
  - dist/**
  - native/pixels/icons/*.onnx
extraResources:
  # Where the runtime looks first.
  - from: release/nats-server
    to: app/bin/nats-server
  # `files` leaves out every node_modules folder that npm did not make.
  - from: dist/node_modules/onnxruntime-node
    to: app/dist/node_modules/onnxruntime-node
    filter: ['**', '!bin/*/!(${platform}){,/**}']

# Other programs must not be able to run code with the permissions that Sayso has been given.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false

# Signed with the certificate in CSC_LINK or the keychain, and notarised if APPLE_API_KEY,
# APPLE_API_KEY_ID and APPLE_API_ISSUER are set. macOS ties permissions to that signature.
mac:
  target: dmg
  category: public.app-category.productivity
  hardenedRuntime: true
  entitlements: shell-app/electron/packaging/entitlements.plist
  entitlementsInherit: shell-app/electron/packaging/entitlements.plist
  extendInfo:
    LSUIElement: true
    NSMicrophoneUsageDescription: Sayso hears your commands and transcribes them on this Mac.
    NSAppleEventsUsageDescription: Sayso runs the scripts in your capabilities when you ask for them.

# A .deb must name a home page, which is taken from the clone's GitHub remote.
linux:
  target: deb
  category: Utility
  maintainer: Sayso maintainers
  executableName: sayso-app
  # Wayland lets no window choose its own place, as the voice bar must.
  executableArgs: [--ozone-platform=x11]
deb:
  recommends: [libayatana-appindicator3-1, at-spi2-core, libxinerama1]
