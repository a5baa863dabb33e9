name: Package the editor

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - name: Allow Chromium's sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Make the installers
        run: npm run package -- -c.extraMetadata.homepage=${{ github.server_url }}/${{ github.repository }}
        shell: bash
      - name: Make and build a game with the packaged editor
        run: npm test -- e2e packaged
        env:
          TALEWRIGHT_PACKAGED: dist
      - uses: actions/upload-artifact@v4
        with:
          name: talewright-${{ matrix.os }}
          path: dist/Talewright-*
          if-no-files-found: error
