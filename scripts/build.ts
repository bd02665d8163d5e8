import { build, type BuildOptions } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { lazyImports } from './lazyImports.js';

const NODE: BuildOptions = { platform: 'node', target: 'node20', format: 'cjs', mainFields: ['module', 'main'] };

const BUNDLES: BuildOptions[] = [
  { ...NODE, entryPoints: ['server/src/launcher.ts'], outfile: 'dist/cli.cjs' },
  {
    ...NODE,
    entryPoints: ['server/src/main.ts'],
    outfile: 'dist/server.js',
    // The launcher runs this as one function. Names stay, for stack traces.
    banner: { js: "(function (require, __filename) { 'use strict';" },
    footer: { js: '})' },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
    define: { 'import.meta.filename': '__filename' },
    supported: { 'dynamic-import': false },
    plugins: [
      lazyImports(/^(node:(child_process|crypto|os|v8|zlib)|gettext-parser|csv-parse\/sync|@orama\/stemmers\/\w+)$/),
    ],
  },
  { ...NODE, entryPoints: ['client/src/extension.ts'], outfile: 'dist/extension.cjs', external: ['vscode'] },
  { entryPoints: ['client/src/review/page/main.ts'], outfile: 'dist/review.js', format: 'iife', target: 'chrome120' },
];

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all(
  BUNDLES.map((options) => build({ bundle: true, metafile: true, logLevel: 'warning', ...options })),
);
escapeNonAscii('dist/server.js');
saveBytecode();

// Packaging credits exactly the libraries that went into the bundles.
mkdirSync('.cache', { recursive: true });
writeFileSync('.cache/bundled.json', JSON.stringify(results.flatMap((result) => Object.keys(result.metafile!.inputs))));

/** esbuild leaves such letters in regular expressions. Without them, the launcher need not decode the bundle. */
function escapeNonAscii(path: string): void {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\x80-\uffff]/g, escaped));
}

/** V8 compiles a function when it first runs, so the bytecode is saved after a check of the example and the fixtures. */
function saveBytecode(): void {
  writeFileSync('dist/server.bytecode', '');
  const warmUp = `
    process.argv = ['node', 'virgula', 'check', 'examples', 'test/fixtures/rules', '--format', 'json', '--fail-on', 'never'];
    // V8 refuses bytecode that was saved under other flags than those that it starts with.
    require('node:v8').setFlagsFromString = () => {};
    const { script } = require('./dist/cli.cjs');
    process.on('exit', () => require('node:fs').writeFileSync('dist/server.bytecode', script.createCachedData()));`;
  const { status } = spawnSync(process.execPath, ['--input-type=commonjs', '-e', warmUp], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (status !== 0) throw new Error('The built CLI could not check the example.');
}
