#!/usr/bin/env bash
# Builds the Debian package, or those named, such as "deb,rpm,appimage". The README lists what it needs.
set -euo pipefail
cd "$(dirname "$0")/.."
npx -y pnpm@12.30.1 run package "${1:-deb}"
