import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** A running WordPress. The users `administrator`, `editor`, `author` and `subscriber` have their names as passwords. */
export interface Site {
  readonly version: string;
  readonly folder: string;
  readonly origin: string;
}

/** Runs PHP inside a site, with `given` as `$given`, and gives what it returns. */
export async function runPhp(
  { folder, origin }: Omit<Site, 'version'>,
  code: string,
  given: unknown = null,
  before = '',
) {
  const program = `${before}
    $_SERVER['HTTP_HOST'] = '${new URL(origin).host}';
    require 'wp-load.php';
    require_once 'wp-admin/includes/admin.php';
    $result = (function ($given) { ${code} })(json_decode($argv[1], true));
    echo "\\n", json_encode($result);`;
  const { stdout } = await promisify(execFile)('php', ['-r', program, '--', JSON.stringify(given)], { cwd: folder });
  return JSON.parse(stdout.slice(stdout.lastIndexOf('\n')));
}
