import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { lazy } from '#src/runtime/lazy';
import { folderWith } from './files.js';
import { classPath } from './maven.js';

const robotPath = lazy(() => classPath('org.obolibrary.robot:robot-command:1.9.8'));

export const robotArguments = (...args) => [
  '-Xmx8g',
  '-cp',
  robotPath(),
  'org.obolibrary.robot.CommandLineInterface',
  ...args,
];

export function robot(...args) {
  return execFileSync('java', robotArguments(...args), { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });
}

/** A catalog that gives an empty ontology for each import that Ontograft warned of, so that ROBOT does not fetch it. */
export function catalogOfAbsent(warnings) {
  const iris = warnings.flatMap((warning) => /^The import <(.*?)>/.exec(warning)?.[1] ?? []);
  const entries = iris.map((iri, position) => `<uri name="${iri}" uri="${position}.ofn"/>`);
  const folder = folderWith({
    'catalog.xml': `<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">${entries.join('')}</catalog>`,
    ...Object.fromEntries(iris.map((iri, position) => [`${position}.ofn`, `Ontology(<${iri}>)`])),
  });
  return join(folder, 'catalog.xml');
}
