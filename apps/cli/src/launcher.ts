#!/usr/bin/env node
// This becomes dist/hashi.js, and starts one of the two builds of the program.
// The paths are in variables so that the bundler leaves them to be loaded at run time.
const [check, whole] = ['./cli/check/main.cjs', './cli/hashi.js'];
// eslint-disable-next-line @typescript-eslint/no-require-imports -- `import()` would start the slower loader.
if (process.argv[2] === 'check') require(check);
else void import(whole);
