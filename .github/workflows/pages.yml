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
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/cache@v5
        with:
          path: ~/.cache/katakut
          key: site-tools-${{ hashFiles('Cargo.lock', 'tools/setup.sh') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: make site
        env:
          KATAKUT_ADDRESS: ${{ steps.pages.outputs.base_url }}
          KATAKUT_RELAY: ${{ vars.KATAKUT_RELAY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
