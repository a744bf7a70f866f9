packages:
  - packages/*
  - apps/*
  - examples/*
allowBuilds:
  "@photostructure/sqlite": false
  esbuild: false
