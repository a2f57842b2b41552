# On a tag such as v1.2.3: publishes the files to hand out, and puts the page on GitHub Pages.
# docs/releases.md has the repository settings that it needs.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - name: Build life for both kinds of Mac
        env:
          CARGO_PROFILE_RELEASE_STRIP: "true"
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          cargo build --locked --release --bin life \
            --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output life target/*-apple-darwin/release/life
          ./life --headless
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: life

  build:
    needs: macos
    runs-on: ubuntu-latest
    # A program runs only where the C library is as new as the one that it was built with.
    container: ubuntu:22.04
    steps:
      - name: Install a linker and Rust
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl git
          curl --proto =https --silent --show-error --fail https://sh.rustup.rs |
            sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v8
        with:
          name: macos
          path: target/macos
      - run: .ci/release target/macos/life
      - uses: actions/upload-artifact@v7
        with:
          name: handouts
          path: target/handouts
      - run: install -D -m 644 target/handouts/life.html target/site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: handouts
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
