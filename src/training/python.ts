/** The Python environment that the trainer runs in. Nothing else in Ontograft needs one. */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { lock } from 'proper-lockfile';
import { userCacheFolder } from '../runtime/cache.js';
import { digest } from '../runtime/digest.js';
import { messageOf, OntograftError } from '../runtime/errors.js';
import { packagePath } from '../runtime/package.js';

const isWindows = process.platform === 'win32';
const run = promisify(execFile);
/** Another training may be installing the same environment. */
const LOCKING = { realpath: false, retries: { retries: 1_800, factor: 1, minTimeout: 1_000 } };

/** The interpreter of a virtual environment with the trainer's requirements, which is made on first use. */
export async function pythonWithRequirements(onStep: (step: string) => void): Promise<string> {
  if (process.env.ONTOGRAFT_PYTHON) return process.env.ONTOGRAFT_PYTHON;
  const requirements = packagePath('trainer', 'requirements.txt');
  const folder = join(userCacheFolder, 'python');
  const python = join(folder, isWindows ? 'Scripts/python.exe' : 'bin/python');
  const receipt = join(folder, `installed-${digest(await readFile(requirements)).slice(0, 16)}`);
  const isInstalled = () => existsSync(receipt) && existsSync(python);
  if (isInstalled()) return python;

  onStep(`Installing PyTorch and transformers in ${folder}. This is done once, and takes up to 6 GB.`);
  try {
    await mkdir(userCacheFolder, { recursive: true });
    const release = await lock(folder, LOCKING);
    try {
      if (isInstalled()) return python;
      await run(isWindows ? 'python' : 'python3', ['-m', 'venv', '--clear', folder]);
      await run(python, ['-m', 'pip', 'install', '--quiet', '--no-cache-dir', '--no-compile', '-r', requirements]);
      await writeFile(receipt, '');
      return python;
    } finally {
      await release();
    }
  } catch (cause) {
    const advice = `Training needs Python 3.11 or later, with venv. Or set ONTOGRAFT_PYTHON to an interpreter that has ${requirements}.`;
    throw new OntograftError('training-failed', `${advice}\n${messageOf(cause).slice(-2_000)}`, { cause });
  }
}
