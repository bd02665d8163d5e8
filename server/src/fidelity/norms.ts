import { placeOf } from '../lexicon/grid.js';
import type { Comparison, Lexicon } from '../lexicon/lexicon.js';
import type { SideName } from '../lexicon/side.js';
import type { Stemmed } from '../lexicon/tape.js';

/** What is usual in a corpus. The score judges a pair against these, so that one threshold suits every project. */
export interface Norms {
  readonly source: SideNorms;
  readonly target: SideNorms;
  readonly texts: number;
  /** Target over source. */
  readonly letterRatio: number;
  readonly wordRatio: number;
  /** The mean size of `lengthGap`. */
  readonly lengthSpread: number;
  readonly distortion: number;
}

export interface SideNorms {
  /** With those of the pack. */
  readonly words: number;
  readonly ownWords: number;
  readonly support: number;
}

/** A small corpus leans on priors, which weigh as much as this many of its pairs, words or letters. */
const PRIOR_PAIRS = 30;
const PRIOR_WORDS = 100;
const PRIOR_LETTERS = 1000;
const PRIORS = { supportWithPack: 0.7, supportWithoutPack: 0.2, lengthSpread: 0.15, distortion: 0.1 };

/** Added to both lengths, since those of short words say little. */
const SLACK_LETTERS = 4;

export function normsOf({ table, lessons }: Lexicon): Norms {
  const total = (measure: (lesson: Comparison) => number): number => {
    let result = 0;
    for (const lesson of lessons) result += measure(lesson);
    return result;
  };
  const mean = (prior: number, measure: (lesson: Comparison) => number): number =>
    (total(measure) + PRIOR_PAIRS * prior) / (lessons.length + PRIOR_PAIRS);
  const priorSupport = table.source.pack ? PRIORS.supportWithPack : PRIORS.supportWithoutPack;
  const sideNorms = (side: SideName): SideNorms => ({
    words: table[side].occurrences.reduce((sum, count) => sum + count, PRIOR_WORDS),
    ownWords: table[side].tape.length,
    support: mean(priorSupport, (lesson) => meanSupport(lesson[side])),
  });
  const source = sideNorms('source');
  const target = sideNorms('target');
  const priorRatio = (table.target.pack?.letters ?? 1) / (table.source.pack?.letters ?? 1);
  const letterRatio =
    (total((lesson) => lesson.target.letters) + PRIOR_LETTERS * priorRatio) /
    (total((lesson) => lesson.source.letters) + PRIOR_LETTERS);
  return {
    source,
    target,
    texts: lessons.length,
    letterRatio,
    wordRatio: target.words / source.words,
    lengthSpread: mean(PRIORS.lengthSpread, (lesson) => Math.abs(lengthGap(lesson, letterRatio))),
    distortion: mean(PRIORS.distortion, distortionOf),
  };
}

/** The logarithm of the target's length over the length that its source leads one to expect. */
export function lengthGap({ source, target }: Comparison, letterRatio: number): number {
  return Math.log((target.letters / letterRatio + SLACK_LETTERS) / (source.letters + SLACK_LETTERS));
}

/** How far words lie from their partners, as a share of the text. */
export function distortionOf({ source, target }: Comparison): number {
  const { support, partners } = source.tape;
  let distance = 0;
  let weight = 0.5;
  for (let at = 0, place = source.start; at < source.length; at++, place++) {
    if (partners[place]! < 0) continue;
    distance += support[place]! * Math.abs(placeOf(at, source.length) - placeOf(partners[place]!, target.length));
    weight += support[place]!;
  }
  return distance / weight;
}

function meanSupport({ tape, start, end }: Stemmed): number {
  let total = 0;
  for (let place = start; place < end; place++) total += tape.support[place]!;
  return total / (end - start);
}
