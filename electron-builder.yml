# Packages the editor: npm run package
appId: org.talewright.editor
productName: Talewright
icon: assets/icon.png
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
files:
  - out/**
  - assets/*.png
  - assets/templates/**
  - assets/packs/**
  - assets/stock/**
# better-sqlite3 comes prebuilt for every platform.
npmRebuild: false
fileAssociations:
  - ext: tale
    name: Talewright project
    mimeType: application/x-talewright
linux:
  target: [AppImage, deb]
  category: Development
  executableName: talewright
  maintainer: The Talewright maintainers
win:
  target: nsis
nsis:
  oneClick: false
  # NSIS registers a file type only for a program that is installed for all users.
  perMachine: true
mac:
  target: dmg
  category: public.app-category.developer-tools
