name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0 libnss3 libasound2t64 libgbm1 libxss1 fonts-dejavu-core xvfb xauth redis-server
          # Chromium's sandbox needs user namespaces, which Ubuntu restricts.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install Redis
        if: runner.os == 'macOS'
        run: brew install redis
      - name: Test, lint and check types, with the current Electron
        run: .ci/run
      - name: Build the app
        if: ${{ !cancelled() }}
        run: npm run package
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: orbweaver-${{ runner.os }}
          path: |
            dist/linux-unpacked
            dist/*.dmg
            dist/*.exe
