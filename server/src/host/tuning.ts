import { setFlagsFromString } from 'node:v8';

/**
 * For a run of a second or so, much of which passes while code waits to be compiled. With less inlining the wait is
 * shorter, and a regular expression is compiled once instead of twice. This saves a tenth of a full check.
 */
export function tuneCompilerForOneRun(): void {
  setFlags('--max-inlined-bytecode-size=100', '--max-inlined-bytecode-size-cumulative=250', '--no-regexp-tier-up');
}

/**
 * For a run that keeps nearly all that it allocates, and then ends. A young generation that stays small enough for the
 * processor's cache, and no early marking, save a tenth of the time.
 */
export function tuneHeapForOnePass(): void {
  setFlags('--semi-space-growth-factor=1', '--no-incremental-marking');
}

/** Only for the V8 of Node.js 20. Later ones have other flags, and a faster middle tier. */
function setFlags(...flags: string[]): void {
  if (process.versions.v8.startsWith('11.')) for (const flag of flags) setFlagsFromString(flag);
}
