// The program with `check` alone. Scripts run it over and over, and built by itself it has far fewer parts to load.
import { addCheck } from './commands/check.ts';
import { main } from './main.ts';

void main(process.argv.slice(2), { check: () => Promise.resolve(addCheck) });
