# Packages the editor. Bundle first: `npm run -s cli -- --version` does.
appId: org.talewright.editor
productName: Talewright
icon: assets/icon.png
files:
  - out/**
  - assets/icon.png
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
  category: Development
