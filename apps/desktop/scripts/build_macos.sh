#!/usr/bin/env bash
# Builds the DMG for this Mac's processor. Needs Node, Rust and the Xcode command line tools.
set -euo pipefail
cd "$(dirname "$0")/.."
npx -y pnpm@12.30.1 run package app,dmg
