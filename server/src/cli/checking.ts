import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import { RULES } from '../checks/list.js';
import { Checker } from '../checks/runner.js';
import { installedPath } from '../host/disk.js';
import { keepYoungGenerationSmall, postponeCollection } from '../host/tuning.js';
import { RULE_IDS, type RuleId } from '../model/finding.js';
import { byLanguage, languageGroups } from '../service/byLanguage.js';
import { ledgerOf } from '../service/check.js';
import { findInputs, type Input, type InputOptions } from './inputs.js';
import { resultOf, type CheckResult } from './output/result.js';

export interface CheckOptions extends InputOptions {
  readonly rule?: readonly RuleId[];
  readonly format: 'text' | 'json' | 'sarif' | 'github';
  readonly baseline: boolean;
  readonly updateBaseline?: boolean;
}

/** What a helper thread needs to find the same inputs. Each language's claim is set by the thread that takes it. */
export interface Share {
  readonly paths: readonly string[];
  readonly options: CheckOptions;
  readonly claims: Int32Array;
}

/** Less than this is done before another thread has warmed up. */
const BYTES_PER_THREAD = 300_000;
/** Each holds one language's models. */
const MOST_THREADS = 4;
/** With less, tuning the heap costs more than it saves. */
const LEAST_TUNED_BYTES = 2_000_000;

/** Languages share nothing, so the threads take them in turn. */
export async function checkAll(
  paths: readonly string[],
  inputs: readonly Input[],
  options: CheckOptions,
): Promise<CheckResult[]> {
  const languages = languageGroups(inputs).length;
  const share = {
    paths,
    options,
    claims: new Int32Array(new SharedArrayBuffer(languages * Int32Array.BYTES_PER_ELEMENT)),
  };
  const bytes = inputs.reduce((sum, { path }) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0);
  // The baseline is gathered in one place, and a wrong path must be reported once.
  const threads = options.updateBaseline || process.exitCode ? 1 : Math.min(languages, threadsFor(bytes));
  const helpers = Array.from({ length: threads - 1 }, () => startHelper(share));
  if (threads === 1 && bytes >= LEAST_TUNED_BYTES) {
    postponeCollection();
    if (options.rule?.every((rule) => !RULES[rule].learned)) keepYoungGenerationSmall();
  }
  const results = await checkShare(inputs, share);
  const isWhole = (): boolean => inputs.every((_, index) => results[index]);
  for (const { answer } of helpers) {
    if (isWhole()) break;
    for (const result of await answer) results[inputs.findIndex(({ name }) => name === result.path)] = result;
  }
  for (const { worker } of helpers) void worker.terminate();
  // What a helper failed at fails again here, where it can be reported.
  return inputs.map((input, index) => results[index] ?? checkInput(input, options));
}

/** The whole work of a helper thread. */
export async function help(share: Share): Promise<void> {
  const results = await checkShare(findInputs(share.paths, share.options), share);
  parentPort!.postMessage(results.filter(Boolean));
}

function threadsFor(bytes: number): number {
  return Math.min(MOST_THREADS, availableParallelism(), Math.max(1, Math.floor(bytes / BYTES_PER_THREAD)));
}

function startHelper(share: Share): { worker: Worker; answer: Promise<CheckResult[]> } {
  const worker = new Worker(installedPath('dist', 'cli.cjs'), { workerData: { share } });
  const answer = new Promise<CheckResult[]>((resolve) => {
    worker
      .on('message', resolve)
      .on('error', () => resolve([]))
      .on('exit', () => resolve([]));
  });
  return { worker, answer };
}

function checkShare(inputs: readonly Input[], { options, claims }: Share): Promise<CheckResult[]> {
  const takes = (language: number): boolean => language < claims.length && Atomics.exchange(claims, language, 1) === 0;
  return byLanguage(inputs, (input) => checkInput(input, options), takes);
}

function checkInput({ name, path, project }: Input, options: CheckOptions): CheckResult {
  const file = project.open(path);
  const rules = options.rule ?? RULE_IDS;
  const found = new Checker(file, project, rules).findings();
  const findings = ledgerOf(project, 'dismissed').without(file, found);
  const baseline = ledgerOf(project, 'baseline');
  if (options.updateBaseline) {
    baseline.clear(file, rules);
    for (const finding of findings) if (finding.severity !== 'hint') baseline.add(file, finding);
  }
  const fresh = options.baseline ? baseline.without(file, findings) : findings;
  const extras = {
    snippets: options.format === 'text',
    fingerprintsOf: options.format === 'sarif' ? project.nameOf(path) : undefined,
  };
  return { ...resultOf(name, file, fresh, extras), baselined: findings.length - fresh.length };
}
