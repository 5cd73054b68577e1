name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A deployment that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/clew/tools
            ~/.cargo/registry
            target
          key: pages-${{ hashFiles('Cargo.lock', 'scripts/lib/web-tools.sh') }}
          restore-keys: pages-
      - run: scripts/web build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
