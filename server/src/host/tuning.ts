import { runInNewContext } from 'node:vm';
import { setFlagsFromString } from 'node:v8';

/** The V8 of Node.js 20. Later ones have other flags, and a faster middle tier. */
const IS_TUNABLE = process.versions.v8.startsWith('11.');

/**
 * For a run of a second or so, much of which passes while code waits to be compiled. With less inlining and
 * unrolling the wait is shorter, and a regular expression is compiled once instead of twice. This saves a tenth.
 */
export function tuneCompilerForOneRun(): void {
  if (!IS_TUNABLE) return;
  setFlags('--max-inlined-bytecode-size=100', '--max-inlined-bytecode-size-cumulative=250');
  setFlags('--no-turbo-loop-peeling', '--no-regexp-tier-up');
}

/**
 * For a run over a large input that keeps nearly all that it allocates, and then ends: a full collection would free
 * nothing. V8 sets the heap's limit after each, so one now, while the heap is small, puts the next past 250 MB.
 */
export function postponeCollection(): void {
  if (!IS_TUNABLE) return;
  setFlags('--expose-gc', '--heap-growing-percent=5000');
  (runInNewContext('gc') as () => void)();
  setFlags('--heap-growing-percent=0');
}

/** For a run that makes little garbage. Its young generation then fits in the processor's cache. */
export function keepYoungGenerationSmall(): void {
  if (IS_TUNABLE) setFlags('--semi-space-growth-factor=1');
}

function setFlags(...flags: string[]): void {
  for (const flag of flags) setFlagsFromString(flag);
}
