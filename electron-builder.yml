# Read by scripts/package.js, which adds the folders and the Electron to build on.
appId: app.orbweaver.desktop
productName: Orbweaver
copyright: MIT licence
icon: assets/icon.png
npmRebuild: false
publish: null
electronLanguages: [en, en-US]

fileAssociations:
  - ext: orb
    name: Orbweaver crawl
    description: Orbweaver crawl
    mimeType: application/x-orbweaver-crawl
    role: Editor

electronFuses:
  # Nothing can borrow the app to run other code.
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # The window keeps no cookies, and encrypting them would ask for the system's keychain.
  enableCookieEncryption: false
  # The window and its layout worker load from file: addresses inside the archive.
  grantFileProtocolExtraPrivileges: true
  # Changing a fuse breaks the signature, without which Apple silicon will not start a program.
  resetAdHocDarwinSignature: true

linux:
  target: [dir]
  executableName: orbweaver
  category: Science
  syncDesktopName: true
  # A folder has no installer to make the menu entry and the file association.
  extraFiles:
    - { from: assets, to: ., filter: [icon.svg, register.sh] }
mac:
  target: [dmg]
  category: public.app-category.education
win:
  target: [nsis]
nsis:
  oneClick: false
  # electron-builder registers file associations only in an install for all users.
  perMachine: true
