import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { type Manifest, MANIFEST_FILE, roles } from '../models/manifest.js';
import type { CourseReport } from '../protocol/training.js';
import { entry } from '../runtime/collections.js';
import { messageOf, OntograftError } from '../runtime/errors.js';

const CHECKPOINTS = 'checkpoints';
const JOURNAL = 'journal.json';

export interface CourseState extends CourseReport {
  /** By the workshop's clock. */
  startedAt: number;
}

interface Journal {
  /** A digest of all that the work depends on. */
  key: string;
  seconds: number;
  courses: CourseState[];
}

/** The folder in which a model is made, with the checkpoints and the clock. It takes its final name only when whole. */
export class Workshop {
  private readonly courses: Map<string, CourseState>;
  private readonly startedAt: number;

  private constructor(
    readonly folder: string,
    private readonly output: string,
    private readonly journal: Journal,
    readonly release: () => Promise<void>,
  ) {
    this.courses = new Map(journal.courses.map((course) => [course.name, course]));
    this.startedAt = Date.now() - journal.seconds * 1000;
  }

  static refuseToOverwrite(output: string): void {
    if (existsSync(output))
      throw new OntograftError('bad-request', `${output} exists. Remove it, or give another --output.`);
  }

  /** Goes on with the same job, if it was interrupted. */
  static async open(output: string, key: string): Promise<Workshop> {
    const folder = `${output}.partial`;
    try {
      await mkdir(folder, { recursive: true });
    } catch (cause) {
      throw new OntograftError('unwritable', `${folder} cannot be made: ${messageOf(cause)}`, { cause });
    }
    // The lock of a killed training goes stale in ten seconds. Long work without a pause may let ours seem so too.
    const locking = { retries: { retries: 12, factor: 1 }, onCompromised: () => undefined };
    const unlock = await lock(folder, locking).catch((cause: unknown) => {
      throw new OntograftError('busy', `Another training is writing ${folder}.`, { cause });
    });
    const release = () => unlock().catch(() => undefined);

    const isNew = (await readdir(folder)).length === 0;
    const journal = isNew ? { key, seconds: 0, courses: [] } : await readJournal(join(folder, JOURNAL));
    if (journal?.key !== key) {
      await release();
      const advice = 'Repeat the command that made it, remove it, or give another --output.';
      throw new OntograftError('bad-request', `${folder} holds other work. ${advice}`);
    }
    const workshop = new Workshop(folder, output, journal, release);
    await workshop.record();
    await mkdir(join(folder, CHECKPOINTS), { recursive: true });
    return workshop;
  }

  /** Of the budget, in this run and in those that it continues. */
  get seconds(): number {
    return (Date.now() - this.startedAt) / 1000;
  }

  get reports(): CourseReport[] {
    return [...this.courses.values()].map(({ name, steps, epochs, seconds, firstLoss, lastLoss, exportError }) => ({
      name,
      steps,
      epochs,
      seconds,
      firstLoss,
      lastLoss,
      exportError,
    }));
  }

  course(name: string): CourseState {
    const fresh = { steps: 0, epochs: 0, seconds: 0, firstLoss: 0, lastLoss: 0 };
    return entry(this.courses, name, () => ({ name, ...fresh, startedAt: this.seconds }));
  }

  scratch(name: string): string {
    return join(this.folder, CHECKPOINTS, name);
  }

  checkpoint(course: string): string {
    return this.scratch(`${course}.pt`);
  }

  record(): Promise<void> {
    const journal: Journal = { key: this.journal.key, seconds: this.seconds, courses: [...this.courses.values()] };
    return writeFileAtomic(join(this.folder, JOURNAL), JSON.stringify(journal));
  }

  async finish(manifest: Manifest): Promise<void> {
    await writeFileAtomic(join(this.folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
    const unused = roles.filter((role) => !manifest.networks.includes(role));
    await rename(this.folder, this.output);
    for (const name of [CHECKPOINTS, JOURNAL, ...unused])
      await rm(join(this.output, name), { recursive: true, force: true });
  }

  /** After a failure, there is no folder to leave behind unless it holds a checkpoint. */
  async abandonIfIdle(): Promise<void> {
    if (this.reports.every(({ steps }) => steps === 0)) await rm(this.folder, { recursive: true, force: true });
  }
}

async function readJournal(path: string): Promise<Journal | undefined> {
  try {
    return JSON.parse(await readFile(path, 'utf8')) as Journal;
  } catch {
    return undefined;
  }
}
