# Builds the NSIS and MSI installers. Needs Node, Rust and the Microsoft C++ Build Tools.
$ErrorActionPreference = "Stop"
Set-Location (Join-Path $PSScriptRoot "..")
npx -y pnpm@12.30.1 run package "nsis,msi"
exit $LASTEXITCODE
