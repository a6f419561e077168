import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '#src/runtime/package';
import { folderWith } from './files.js';
import { eventually } from './waiting.js';

const PLUGIN = packagePath('plugin-bridge', 'protege');
const TEST_DESKTOP = join(PLUGIN, 'test-desktop');
const LAUNCHER_JARS = [
  'protege-launcher',
  'org.apache.felix.main',
  'maven-artifact',
  'guava',
  'slf4j-api',
  'logback-classic',
  'logback-core',
];

function maven(...args) {
  try {
    execFileSync('mvn', ['-q', '-B', ...args], { encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`Maven failed:\n${error.stdout}`, { cause: error });
  }
}

/** Assembles Protégé, and installs the plugin in a new home folder, which it returns. */
export function installProtege() {
  const home = folderWith({ hosts: '127.0.0.1 localhost\n' });
  maven('-f', TEST_DESKTOP, 'package');
  maven('-f', PLUGIN, '-Pinstall', `-Dprotege.plugins=${join(home, '.Protege', 'plugins')}`, 'verify');
  execFileSync('java', [...confinedTo(home), join(TEST_DESKTOP, 'SeedPreferences.java')], { stdio: 'pipe' });
  return home;
}

const confinedTo = (home) => [
  `-Duser.home=${home}`,
  `-Djava.util.prefs.userRoot=${home}`,
  `-Djava.io.tmpdir=${home}`,
  // Protégé looks up the identifiers that it shows. With this, no outside name resolves.
  `-Djdk.net.hosts.file=${join(home, 'hosts')}`,
];

/** Protégé Desktop under Xvfb. */
export class Protege {
  log = '';
  #process;
  #exit;
  #answers;

  constructor(home, ontology, properties) {
    const java = [
      ...confinedTo(home),
      ...Object.entries(properties).map(([name, value]) => `-D${name}=${value}`),
      `-Dorg.protege.launch.config=${join(TEST_DESKTOP, 'launch.xml')}`,
      `-Dlogback.configurationFile=${join(TEST_DESKTOP, 'logback.xml')}`,
      '-Dfile.encoding=UTF-8',
      '-Dawt.useSystemAAFontSettings=on',
      '--add-opens=java.desktop/sun.swing=ALL-UNNAMED',
      '--class-path',
      LAUNCHER_JARS.map((name) => join('bundles', `${name}.jar`)).join(delimiter),
      'org.protege.osgi.framework.Launcher',
      ontology,
    ];
    this.#process = spawn('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1280x860x24', 'java', ...java], {
      cwd: join(TEST_DESKTOP, 'target', 'desktop'),
      detached: true,
    });
    this.#exit = once(this.#process, 'exit');
    this.#process.stderr.on('data', (text) => (this.log += text));
    this.#answers = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
  }

  /** The commands are in test-desktop's Driver.java. */
  async do(...command) {
    this.#process.stdin.write(`${JSON.stringify(command)}\n`);
    for (;;) {
      const { value: line, done } = await this.#answers.next();
      if (done) throw new Error(`Protégé has ended:\n${this.log}`);
      if (!line.startsWith('{')) {
        this.log += `${line}\n`;
        continue;
      }
      const { result, error } = JSON.parse(line);
      if (error) throw new Error(error);
      return result;
    }
  }

  async openTab() {
    await eventually(async () => {
      await this.do('resize');
      await this.do('tab', 'Ontograft');
      await this.do('read', 'Status');
    });
  }

  /** Waits until a panel shows this text, and gives all that it shows, a line for each control. */
  shows(panel, expected, seconds) {
    return eventually(async () => {
      const text = (await this.do('read', panel)).join('\n');
      if (!text.includes(expected)) throw new Error(`${panel} does not show "${expected}", but:\n${text}`);
      return text;
    }, seconds);
  }

  click(name) {
    return eventually(() => this.do('click', name));
  }

  async close() {
    this.#process.stdin.end();
    const timer = setTimeout(() => process.kill(-this.#process.pid, 'SIGKILL'), 10_000);
    await this.#exit;
    clearTimeout(timer);
  }
}
