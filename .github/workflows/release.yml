name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Build the zip and the manifest
        run: >-
          npm run release --
          --download "$RELEASES/download/$GITHUB_REF_NAME/open-sky.zip"
          --manifest "$RELEASES/latest/download/system.json"
      - name: Attach them to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" build/release/open-sky.zip build/release/system.json --clobber
