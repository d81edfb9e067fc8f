# When a release is published: puts the site on GitHub Pages, and attaches the downloads to the release.
# docs/site.md says how to turn this on.
name: Publish

on:
  release:
    types: [published]
  workflow_dispatch:

permissions: {}

concurrency:
  group: publish

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site-static
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: |
            dist/hashi-editor.html
            dist/hashi-wordpress.zip
            dist/hashi-board.js

  pages:
    needs: build
    if: ${{ !github.event.release.prerelease }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  downloads:
    needs: build
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: downloads
      - run: gh release upload "$TAG" ./hashi-* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
