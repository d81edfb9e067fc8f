// Starts two throwaway WordPress sites on this machine, with the built plugin in each, and cut off from the network.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { TestProject } from 'vitest/node';
import { ROOT } from '../../../scripts/run.ts';
import { runPhp, type Site } from './php.ts';
import { textAt } from './http.ts';

declare module 'vitest' {
  interface ProvidedContext {
    sites: Site[];
  }
}

/** Debian's package. Its 6.1 draws blocks in the admin page itself. */
const SYSTEM_WORDPRESS = '/usr/share/wordpress';
/** The newest that Debian has. It draws blocks in a frame. Delete this folder to fetch a later one. */
const NEWEST = join(ROOT, 'node_modules/.cache/wordpress-unstable');
/** WordPress, two themes, and the libraries that Debian keeps apart from it. */
const NEWEST_PACKAGES = `wordpress wordpress-theme-twentytwentyfive wordpress-theme-twentytwentythree
  libjs-cropper libjs-jquery-ui libjs-lodash libjs-underscore libphp-phpmailer php-getid3`.split(/\s+/);

const exec = promisify(execFile);

/** Unpacks the packages of Debian's unstable suite, from this machine's own mirror. Nothing is installed. */
async function provideNewestWordPress() {
  if (!existsSync(NEWEST)) {
    mkdirSync(dirname(NEWEST), { recursive: true });
    const cwd = mkdtempSync(`${NEWEST}-`);
    const sources = await exec('apt-get', ['indextargets', '--no-release-info', '--format', '$(REPO_URI)']);
    const mirror = sources.stdout.split('\n').find((address) => address.endsWith('/debian/'));
    if (!mirror) throw new Error('These tests need a Debian mirror among apt’s sources.');
    const keyring = '/usr/share/keyrings/debian-archive-keyring.gpg';
    writeFile(join(cwd, 'sources.list'), `deb [signed-by=${keyring}] ${mirror} unstable main\n`);
    mkdirSync(join(cwd, 'lists/partial'), { recursive: true });
    const places = {
      'Etc::SourceList': `${cwd}/sources.list`,
      'Etc::SourceParts': '-',
      'State::Lists': `${cwd}/lists`,
      Cache: cwd,
    };
    const options = Object.entries(places).flatMap(([name, place]) => ['-o', `Dir::${name}=${place}`]);
    await exec('apt-get', [...options, '-o', 'Acquire::Languages=none', 'update'], { cwd });
    await exec('apt-get', [...options, 'download', ...NEWEST_PACKAGES.map((name) => `${name}/unstable`)], { cwd });
    for (const file of globSync('*.deb', { cwd })) await exec('dpkg-deb', ['--extract', file, 'root'], { cwd });
    renameSync(join(cwd, 'root'), NEWEST);
    rmSync(cwd, { recursive: true });
  }
  return join(NEWEST, SYSTEM_WORDPRESS);
}

function writeFile(path: string, content: string | Uint8Array) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Tries again until a server that is starting answers. */
async function whenUp(attempt: () => Promise<unknown>, deadline = Date.now() + 60_000): Promise<unknown> {
  return attempt().catch(async (error) => {
    if (Date.now() > deadline) throw error;
    return whenUp(await delay(100, attempt), deadline);
  });
}

async function install(source: string, folder: string, database: string, socket: string): Promise<Site> {
  const origin = `http://127.0.0.1:${await freePort()}`;
  // Debian's copy is made of links. Those that dangle, and its own settings, are left behind.
  const filter = (path: string) => existsSync(path) && !/\/(wp-config\.php|\.htaccess)$/.test(path);
  cpSync(source, folder, { recursive: true, dereference: true, filter });
  cpSync(join(import.meta.dirname, 'classic-theme'), join(folder, 'wp-content/themes/classic'), { recursive: true });
  const constants = {
    ...{ DB_NAME: database, DB_USER: 'root', DB_PASSWORD: '', DB_HOST: `localhost:${socket}`, DB_CHARSET: 'utf8mb4' },
    ...{ WP_HOME: origin, WP_SITEURL: origin, FS_METHOD: 'direct', DISABLE_WP_CRON: true },
    ...{ WP_HTTP_BLOCK_EXTERNAL: true, WP_DEBUG: true, WP_DEBUG_LOG: true, WP_DEBUG_DISPLAY: false },
  };
  writeFile(
    join(folder, 'wp-config.php'),
    `<?php
    ${Object.entries(constants)
      .map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`)
      .join('\n')}
    $table_prefix = 'wp_';
    require ABSPATH . 'wp-settings.php';`,
  );
  writeFile(
    join(folder, 'wp-content/mu-plugins/offline.php'),
    `<?php
    add_filter('pre_wp_mail', function ($sent, $mail) {
      $mail['type'] = apply_filters('wp_mail_content_type', 'text/plain');
      return (bool) file_put_contents(WP_CONTENT_DIR . '/mail.jsonl', json_encode($mail) . PHP_EOL, FILE_APPEND);
    }, 10, 2);
    add_filter('pre_http_request', fn() => new WP_Error('offline', 'offline'));
    add_filter('pre_option_show_avatars', '__return_zero');
    remove_action('wp_head', 'print_emoji_detection_script', 7);`,
  );
  await runPhp(
    { folder, origin },
    `require_once 'wp-admin/includes/upgrade.php';
    wp_install('Puzzle blog', 'administrator', 'administrator@example.com', false, '', 'administrator');
    update_option('permalink_structure', '');
    foreach (['editor', 'author', 'subscriber'] as $role) {
      wp_insert_user(['user_login' => $role, 'user_pass' => $role, 'user_email' => "$role@example.com", 'role' => $role]);
    }`,
    null,
    `define('WP_INSTALLING', true);`,
  );
  // As the Upload Plugin page does.
  const version = await runPhp(
    { folder, origin },
    `require_once 'wp-admin/includes/class-wp-upgrader.php';
    (new Plugin_Upgrader(new Automatic_Upgrader_Skin()))->install($given);
    $error = activate_plugin('hashi-kit/hashi-kit.php');
    if ($error) throw new Exception($error->get_error_message());
    return get_bloginfo('version');`,
    join(ROOT, 'dist/hashi-wordpress.zip'),
  );
  return { version, folder, origin };
}

export default async function startSites(project: Pick<TestProject, 'provide'>) {
  if (!existsSync(SYSTEM_WORDPRESS)) throw new Error('These tests need the Debian packages that .ci/run lists.');
  const scratch = mkdtempSync(join(tmpdir(), 'hashi-wordpress-'));
  const stops: (() => Promise<unknown>)[] = [];
  // Each server leads a process group, so that PHP's workers end with it.
  const start = (command: string, args: string[], env = {}) => {
    const server = spawn(command, args, { stdio: 'ignore', detached: true, env: { ...process.env, ...env } });
    const closed = once(server, 'close');
    const kill = () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid!, 'SIGKILL');
    process.once('exit', kill);
    stops.push(() => (kill(), closed));
  };
  const stop = async () => {
    await Promise.all(stops.map((each) => each()));
    rmSync(scratch, { recursive: true, force: true });
  };

  try {
    const socket = join(scratch, 'database.sock');
    const flags = ['--no-defaults', `--datadir=${join(scratch, 'database')}`, `--user=${userInfo().username}`];
    const [newest] = await Promise.all([
      provideNewestWordPress(),
      exec('mariadb-install-db', [...flags, '--skip-test-db', '--auth-root-authentication-method=normal']),
    ]);
    start('/usr/sbin/mariadbd', [
      ...flags,
      `--socket=${socket}`,
      '--skip-networking',
      '--innodb-flush-log-at-trx-commit=0',
    ]);
    const sites = [SYSTEM_WORDPRESS, newest].map(async (source, index) => {
      const name = `site${index}`;
      await whenUp(() =>
        exec('mariadb', ['--no-defaults', '-u', 'root', '-S', socket, '-e', `create database ${name}`]),
      );
      const site = await install(source, join(scratch, name), name, socket);
      // The cache of compiled PHP makes pages several times faster. It must still see a file that a test has changed.
      const settings = ['-d', 'opcache.enable_cli=1', '-d', 'opcache.revalidate_freq=0'];
      start('php', [...settings, '-S', new URL(site.origin).host, '-t', site.folder], { PHP_CLI_SERVER_WORKERS: '4' });
      await whenUp(() => textAt(site.origin));
      return site;
    });
    project.provide('sites', await Promise.all(sites));
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}
