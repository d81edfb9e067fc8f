/** How every file of this run is read. `--encoding` sets it before the command starts. */
export const readOptions: { encoding?: string } = {};
