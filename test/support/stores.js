/** Real triple stores on loopback. Each gives `url`, the `options` that reach it, `load(file, graph)` and `stop()`. */
import { execFile } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { folderWith } from './files.js';
import { classPath } from './maven.js';
import { freePort, start } from './servers.js';

export async function startVirtuoso(maxRows) {
  const [sqlPort, httpPort] = [await freePort(), await freePort()];
  const folder = folderWith({
    'virtuoso.ini': `[Database]
DatabaseFile = virtuoso.db
[Parameters]
ServerPort = 127.0.0.1:${sqlPort}
DisableUnixSocket = 1
DirsAllowed = .
NumberOfBuffers = 20000
MaxSortedTopRows = ${maxRows}
[HTTPServer]
ServerPort = 127.0.0.1:${httpPort}
ServerThreads = 10
[SPARQL]
ResultSetMaxRows = ${maxRows}
`,
  });
  const url = `http://127.0.0.1:${httpPort}/sparql-auth`;
  // A new database has this account.
  const options = { user: 'dba', password: 'dba' };
  const stop = await start('virtuoso-t', ['+foreground', '+configfile', 'virtuoso.ini'], folder, url);
  async function load(file, graph) {
    copyFileSync(file, join(folder, 'input'));
    const loader = file.endsWith('.ttl') ? 'TTLP' : 'RDF_LOAD_RDFXML';
    const statement = `exec=DB.DBA.${loader}(file_to_string_output('input'), '${graph}', '${graph}');`;
    const { stderr } = await promisify(execFile)('isql-vt', [`127.0.0.1:${sqlPort}`, 'dba', 'dba', statement]);
    if (stderr) throw new Error(stderr);
  }
  return { url, options, load, stop };
}

export async function startFuseki() {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/ontologies`;
  const java = ['-XX:TieredStopAtLevel=1', '-cp', classPath('org.apache.jena:jena-fuseki-server:5.6.0')];
  const fuseki = ['org.apache.jena.fuseki.main.cmds.FusekiMainCmd', '--localhost', `--port=${port}`, '--mem'];
  const stop = await start('java', [...java, ...fuseki, '/ontologies'], folderWith(), url);
  async function load(file, graph) {
    const response = await fetch(`${url}?graph=${encodeURIComponent(graph)}`, {
      method: 'PUT',
      headers: { 'content-type': file.endsWith('.ttl') ? 'text/turtle' : 'application/rdf+xml' },
      body: readFileSync(file),
    });
    if (!response.ok) throw new Error(await response.text());
  }
  return { url, options: {}, load, stop };
}
