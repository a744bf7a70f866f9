packages:
  - packages/*
  - apps/*
  - examples/*
allowBuilds:
  koffi: false
  "@photostructure/sqlite": false
  esbuild: false
