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
  # Made first, so that each platform can add its files whatever becomes of the others.
  draft:
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --notes ""

  # On Debian 12, as on a developer's machine. It also sets the oldest glibc that Linux needs.
  debian:
    name: ${{ matrix.platform }}
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        platform: [Linux, Windows]
    runs-on: ubuntu-24.04
    container:
      image: python:3.14-bookworm
      options: --privileged --init # The checks make namespaces, and wait for orphans to end.
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none

      - if: matrix.platform == 'Linux'
        run: |
          ./run package --slim
          ./run package --check

      - if: matrix.platform == 'Windows'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          TIMESTAMP_SERVER: http://timestamp.digicert.com
        run: |
          if [ -n "$CERTIFICATE" ]; then
            export WINDOWS_CERTIFICATE="$RUNNER_TEMP/certificate.pfx"
            base64 --decode <<<"$CERTIFICATE" >"$WINDOWS_CERTIFICATE"
          fi
          ./run package --windows --check

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist/token-playground-*
          if-no-files-found: error
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          apt-get update -qq && apt-get install -qqy gh
          gh release upload "$GITHUB_REF_NAME" dist/token-playground-* --clobber

  macos:
    name: macOS
    needs: draft
    runs-on: macos-26
    permissions:
      contents: write
    env:
      HAS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE != '' }}
      # So that uv picks wheels for the oldest system too. OLDEST_MACOS in packaging/ is the same.
      MACOSX_DEPLOYMENT_TARGET: "14.4"
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version

      - name: Import the certificate
        if: env.HAS_CERTIFICATE == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain"

      - name: Build and self-test
        env:
          MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
        run: |
          ./run package
          "dist/Token Playground.app/Contents/MacOS/token-playground" --self-test

      - uses: actions/upload-artifact@v7
        with:
          name: macOS
          path: dist/*.dmg
          if-no-files-found: error
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release upload "$GITHUB_REF_NAME" dist/*.dmg --clobber
