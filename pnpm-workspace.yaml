packages:
  - packages/*
  - apps/*
  - bench
  - stories
  - tests
savePrefix: ''
allowBuilds:
  node: true
  '@swc/core': false
  esbuild: false
  edgedriver: false
  geckodriver: false
  rs-module-lexer: false
