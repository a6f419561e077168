// Bundles the workbench, and the programs that Node starts. The library is what tsc writes.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const root = import.meta.dirname;

const workbench = {
  absWorkingDir: join(root, 'plugin-bridge/web'),
  entryPoints: ['index.html', 'icon.svg', 'main.tsx', { in: 'styles/index.css', out: 'main' }],
  outdir: join(root, 'dist/web'),
  loader: { '.html': 'copy', '.svg': 'copy', '.rq': 'text' },
  minify: true,
};

// A bundle starts in half the time of its hundreds of modules. Every file lies as deep as `runtime/package.js` does.
const programs = {
  absWorkingDir: join(root, 'dist/src'),
  entryPoints: ['cli/main.js', '**/*-worker.js', '**/*-process.js'],
  outdir: join(root, 'dist/programs'),
  entryNames: 'entries/[name]',
  chunkNames: 'chunks/[name]-[hash]',
  platform: 'node',
  splitting: true,
  // These bring files of their own, or are loaded only when they are needed.
  external: ['express', 'open', 'oxigraph', 'pino', 'rdflib', 'read-excel-file', 'ws'],
  // What CommonJS packages count on.
  define: { __filename: 'import.meta.filename' },
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
};

/** The name and licence of each package that a bundle holds a copy of. */
function notices({ absWorkingDir }, { inputs }) {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...folders].sort().map((relative) => {
    const folder = join(absWorkingDir, relative);
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [
      `${name} ${version} (${license})`,
      ...files.map((file) => readFileSync(join(folder, file), 'utf8')),
      '',
    ].join('\n\n');
  });
}

for (const options of [workbench, programs]) {
  rmSync(options.outdir, { recursive: true, force: true });
  const { metafile } = await build({ ...options, format: 'esm', target: 'es2023', bundle: true, metafile: true });
  writeFileSync(join(options.outdir, 'NOTICES.txt'), notices(options, metafile).join(''));
}
