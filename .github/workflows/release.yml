# On a tag such as v0.1.0: builds and tests every download, and publishes them and the web page.
# Started by hand, it does all but publish.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The program will need a C library as new as that of the system that builds it.
    container: rust:1.95-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - name: Hold the tag to the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup component add clippy
      - run: cargo test --locked
      - run: .ci/web
      - run: packaging/build
      - run: .ci/package target/packages
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: target/packages/*
          if-no-files-found: error
      - uses: actions/upload-artifact@v5
        with:
          name: page
          path: target/web/mathslate.html
          if-no-files-found: error

  desktops:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-2025, program: Mathslate/bin/mathslate.exe }
          - { system: macos, runner: macos-15, program: Mathslate.app/Contents/MacOS/mathslate }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: page
          path: page
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: cargo test --locked
      - run: packaging/build --page page/mathslate.html
      - name: Unpack the download and use it
        run: |
          unzip -q target/packages/*.zip -d ~/unpacked
          packaging/try ~/unpacked/${{ matrix.program }}
      - name: Only the command line's program has a console
        if: matrix.system == 'windows'
        run: |
          file ~/unpacked/Mathslate/Mathslate.exe | grep -F '(GUI)'
          file ~/unpacked/Mathslate/bin/mathslate.exe | grep -F '(console)'
      - name: The bundle is whole
        if: matrix.system == 'macos'
        run: |
          codesign --verify --strict ~/unpacked/Mathslate.app
          lipo ~/unpacked/${{ matrix.program }} -verify_arch arm64 x86_64
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error

  downloads:
    needs: desktops
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: sha256sum mathslate* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" mathslate* SHA256SUMS --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  page:
    needs: desktops
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: page
          path: site
      - run: cp site/mathslate.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
