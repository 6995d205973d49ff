# The name decides where the store lives. Changing it would strand every GM's store.
productName: Waybook
appId: app.waybook.desktop
copyright: The Waybook contributors

directories:
  output: dist
  buildResources: build

# Every bundle is self-contained. The launcher and the browser host belong to the npm package alone.
files:
  - out/main
  - out/preload
  - out/renderer
  - LICENSE
  - '!node_modules'
npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Setting fuses breaks Electron's own signature, and Apple silicon starts nothing without one.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: waybook
    name: Waybook campaign
    description: Waybook campaign
    mimeType: application/x-waybook
    role: Editor

win:
  target: nsis
nsis:
  # File associations are made only by an install for all users.
  perMachine: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games

linux:
  target: [deb, AppImage]
  category: Game;RolePlaying
  maintainer: The Waybook contributors
  synopsis: Campaign tracker for game masters
  # Names the menu entry after package.json's desktopName, by which a desktop matches the window to its icon.
  syncDesktopName: true
appImage:
  # The default is --no-sandbox.
  executableArgs: []

extraMetadata:
  # A deb cannot be built without one, and the project has none yet. The name is a reserved one.
  homepage: https://waybook.invalid
