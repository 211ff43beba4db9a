# Publishes the app. Once, in the repository's settings, set Pages' source to "GitHub Actions".
# For online play, set the repository variable KATAKUT_RELAY to a server's address.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: ~/.cache/katakut
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/setup.sh') }}
      - run: make site
        env:
          KATAKUT_RELAY: ${{ vars.KATAKUT_RELAY }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
