#!/usr/bin/env node
// This becomes dist/hashi.js, and starts one of the two builds of the program.
const build = process.argv[2] === 'check' ? 'hashi-check' : 'hashi';
void import(`${new URL('cli/', import.meta.url).href}${build}.js`);
