import { join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';

const STAND_IN = 'stand-in';

/**
 * For a CommonJS bundle, which esbuild cannot split. What the code imports with `import()`, and each of `libraries`,
 * goes into a file of its own in `folder`. That file is not read until one of its exports is used.
 */
export function loadOnUse(libraries: readonly string[], folder: string, options: BuildOptions): Plugin {
  async function buildApart(path: string, resolveDir: string): Promise<string> {
    if (path.startsWith('node:')) return path;
    const file = `${path.replace(/^\W+|\.[jt]s$/g, '').replace(/\W+/g, '-')}.cjs`;
    const stdin = { contents: `module.exports = require(${JSON.stringify(path)});`, resolveDir };
    await build({ ...options, stdin, outfile: join(folder, file) });
    return `./${file}`;
  }

  return {
    name: 'load-on-use',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, async ({ path, kind, namespace, resolveDir }) => {
        if (namespace === STAND_IN) return { path, external: true };
        if (kind === 'dynamic-import') return { path: await buildApart(path, resolveDir), external: true };
        if (!libraries.includes(path)) return undefined;
        return { path: await buildApart(path, resolveDir), namespace: STAND_IN };
      });
      // esbuild copies a module's own properties when it is imported, but keeps its prototype.
      onLoad({ filter: /./, namespace: STAND_IN }, ({ path }) => ({
        contents: `module.exports = Object.create(new Proxy({}, { get: (_, name) => require(${JSON.stringify(path)})[name] }));`,
      }));
    },
  };
}
