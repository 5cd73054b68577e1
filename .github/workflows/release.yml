name: Release

# A run by hand builds the archives and publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    # On Windows too, and with `pipefail`, which the smoke test needs.
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Not `latest`: the runner's glibc is the oldest that the binary is sure to start on.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin, cross: true }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/clew${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: |
          rustup update --no-self-update stable
          rustup target add "$TARGET"
      - name: Read the version
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq --join-output '.packages[0].version')
          echo "VERSION=$version" >>"$GITHUB_ENV"
      - name: Check the tag
        if: github.ref_type == 'tag'
        run: |
          if [[ $GITHUB_REF_NAME != "v$VERSION" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $VERSION."
            exit 1
          fi
      - name: Install system libraries
        if: runner.os == 'Linux'
        run: |
          source scripts/lib/system.sh
          need_game_libraries
          install_needed
      - run: cargo build --release --locked --target "$TARGET"
      - name: Smoke test
        if: ${{ !matrix.cross }}
        run: |
          "$BINARY" generate --seed 7 | "$BINARY" solve -
      - name: Check that the C runtime is built in
        if: runner.os == 'Windows'
        run: |
          if grep --quiet --ignore-case --text 'vcruntime140' "$BINARY"; then exit 1; fi
      - name: Pack
        run: |
          name=clew-$VERSION-$TARGET
          mkdir archives "$name"
          cp "$BINARY" README.md LICENSE-* "$name"
          if [[ $RUNNER_OS == Linux ]]; then
            cp packaging/clew.desktop "$name"
            cp web/icons/icon-512.png "$name/clew.png"
          fi
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "archives/$name.zip" "$name"
          else
            tar -czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: archives
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum clew-* >SHA256SUMS
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          changes=$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md
          gh release create "$GITHUB_REF_NAME" clew-* SHA256SUMS --verify-tag \
            --title "Clew ${GITHUB_REF_NAME#v}" --notes "See the [changelog]($changes)."
