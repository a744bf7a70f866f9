name: Desktop release

on: workflow_dispatch

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, platform: linux-x86_64, script: bash apps/desktop/scripts/build_linux.sh }
          - { os: macos-15, platform: darwin-aarch64, script: bash apps/desktop/scripts/build_macos.sh }
          - { os: windows-2025, platform: windows-x86_64, script: pwsh apps/desktop/scripts/build_windows.ps1 }
    runs-on: ${{ matrix.os }}
    defaults:
      run: { shell: bash }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, package-manager-cache: false }
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libwebkit2gtk-4.1-dev libayatana-appindicator3-dev
      - run: ${{ matrix.script }}
        env:
          ZQ_UPDATE_PUBLIC_KEY: ${{ vars.ZQ_UPDATE_PUBLIC_KEY }}
          ZQ_UPDATE_URL: ${{ github.server_url }}/${{ github.repository }}/releases/download/desktop/latest.json
          TAURI_SIGNING_PRIVATE_KEY: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY }}
          TAURI_SIGNING_PRIVATE_KEY_PASSWORD: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY_PASSWORD }}
      - name: Name each installer after its platform
        env:
          PLATFORM: ${{ matrix.platform }}
        run: |
          mkdir installers
          for pair in deb:deb dmg:dmg macos:tar.gz nsis:exe msi:msi; do
            folder=${pair%:*}
            for extension in "${pair#*:}" "${pair#*:}.sig"; do
              for file in apps/desktop/src-tauri/target/release/bundle/"$folder"/*."$extension"; do
                if [ -f "$file" ]; then cp "$file" "installers/zqagent-$PLATFORM-${folder/macos/app}.$extension"; fi
              done
            done
          done
      - uses: actions/upload-artifact@v4
        with: { name: "${{ matrix.platform }}", path: installers }

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, package-manager-cache: false }
      - uses: actions/download-artifact@v5
        with: { path: installers, merge-multiple: true }
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag=desktop-v$(jq -r .version apps/desktop/package.json)
          url=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$tag
          node apps/desktop/scripts/write-update-manifest.ts installers "$url" > latest.json
          gh release create "$tag" --target "$GITHUB_SHA" --generate-notes installers/*
          # Installed apps look for the manifest under this fixed tag.
          gh release view desktop > /dev/null || gh release create desktop --latest=false --notes "The update manifest."
          gh release upload desktop latest.json --clobber
