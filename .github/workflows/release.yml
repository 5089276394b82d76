name: Release binaries

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, binary: bambin }
          - { os: macos-latest, target: aarch64-apple-darwin, binary: bambin }
          - { os: macos-latest, target: x86_64-apple-darwin, binary: bambin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, binary: bambin.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add ${{ matrix.target }}
      - run: cargo build --release --locked --target ${{ matrix.target }}
      - name: Pack, keeping the executable bit
        run: |
          cp target/${{ matrix.target }}/release/${{ matrix.binary }} .
          tar czf bambin-${{ matrix.target }}.tar.gz ${{ matrix.binary }} README.md LICENSE-MIT LICENSE-APACHE docs
      - uses: actions/upload-artifact@v4
        with:
          name: bambin-${{ matrix.target }}
          path: bambin-${{ matrix.target }}.tar.gz

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" bambin-*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
