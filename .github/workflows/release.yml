name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: rust:1.100-bookworm
      # The tests make network namespaces.
      options: --privileged
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: rustup component add clippy rustfmt && bash .ci/run

  build:
    needs: test
    strategy:
      matrix:
        include:
          # Built on Debian 12, so that they run there and on anything newer.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "rust:1.100-bookworm" }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, container: "rust:1.100-bookworm" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: ubuntu-24.04, target: x86_64-pc-windows-gnu, container: "rust:1.100-bookworm" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      RUSTUP_TOOLCHAIN: "1.100"
      TARGET: ${{ matrix.target }}
      RECREO_DOWNLOADS: ${{ github.server_url }}/${{ github.repository }}/releases/download/${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - if: contains(matrix.target, 'windows')
        run: apt-get update && apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64
      - run: scripts/dist "$TARGET"
      - name: Run a demo contest
        if: contains(matrix.target, 'linux') || matrix.target == 'aarch64-apple-darwin'
        run: tar -xzf target/packages/*.tar.gz recreo && ./recreo demo --duration 1s </dev/null
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/packages

  windows:
    needs: build
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: x86_64-pc-windows-gnu
      - name: Run a demo contest
        run: ./recreo.exe demo --duration 1s </dev/null
        shell: bash

  publish:
    needs: [build, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum recreo* cloud-init.yaml >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes recreo* cloud-init.yaml SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
