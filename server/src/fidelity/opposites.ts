import type { Negation } from '../language/negation.js';
import { withoutDiacritics } from '../language/stems.js';
import { plainWord, wordsOf, type Word } from '../language/words.js';
import type { Comparison } from '../lexicon/lexicon.js';
import { OTHER_SIDE, type SideName } from '../lexicon/side.js';
import type { TranslationTable } from '../lexicon/table.js';
import type { Stemmed } from '../lexicon/tape.js';
import { lacksCounterpart } from './surprise.js';

export type Negations = Readonly<Record<SideName, Negation>>;

/** How a stem begins: with no negating prefix, with what may be one ("in" of "index"), or with a listed negative. */
type Beginning = 'plain' | 'doubtful' | 'negative';

const SHORTEST_BASE = 4;

/** A word that was seen less may have translations that the table lacks. */
const LEAST_OCCURRENCES = 3;

/** Levels of support. Spelling alone can make a word loosely match its opposite. */
const FAINT = 0.35;
const LOOSE = 0.5;
const SURE = 0.9;

/** The search is quadratic, and in a longer text some other word mostly carries the negation. */
const MOST_WORDS = 30;

/** Finds a word of one side with a negating prefix, such as "unlock", that is translated as its opposite would be. */
export class Opposites {
  private readonly otherSide: SideName;
  private readonly stemPrefixes: readonly string[];
  private readonly beginnings: (Beginning | undefined)[];

  constructor(
    private readonly table: TranslationTable,
    private readonly negations: Negations,
    readonly side: SideName,
  ) {
    this.otherSide = OTHER_SIDE[side];
    this.stemPrefixes = negations[side].prefixes.map(withoutDiacritics);
    this.beginnings = table[side].stems.map(() => undefined);
  }

  /** A quick test that passes wherever `find` finds something. */
  mayBeIn(comparison: Comparison): boolean {
    const text = comparison[this.side];
    for (let at = 0; at < text.length; at++) if (this.isCandidate(text, at)) return true;
    return false;
  }

  find(comparison: Comparison): { word: Word; opposite: Word } | undefined {
    if (Math.max(comparison.source.length, comparison.target.length) > MOST_WORDS) return undefined;
    const text = comparison[this.side];
    for (let at = 0; at < text.length; at++) {
      const found = this.isCandidate(text, at) && this.oppositeOf(comparison, at);
      if (found) return found;
    }
    return undefined;
  }

  /** A listed negative is doubted however well it matches: "not valid" has linked "invalid" to "valid". */
  private isCandidate({ tape, start }: Stemmed, at: number): boolean {
    const id = tape.ids[start + at]!;
    const beginning = (this.beginnings[id] ??= this.beginningOf(this.table[this.side].stems[id]!));
    return beginning === 'negative' || (beginning === 'doubtful' && tape.support[start + at]! <= LOOSE);
  }

  private beginningOf(stem: string): Beginning {
    if (stem.length < SHORTEST_BASE || !this.stemPrefixes.some((prefix) => stem.startsWith(prefix))) return 'plain';
    return this.negations[this.side].isImpliedIn(stem) ? 'negative' : 'doubtful';
  }

  private oppositeOf(comparison: Comparison, at: number): { word: Word; opposite: Word } | undefined {
    const { table, negations, side, otherSide } = this;
    const id = comparison[side].ids[at]!;
    const { prose, ids } = comparison[otherSide];
    if (table[side].occurrences[id]! < LEAST_OCCURRENCES) return undefined;
    const word = wordsOf(comparison[side].prose)[at]!;
    const bases = basesOf(word.text, negations[side]);
    if (bases.length === 0 || negations[otherSide].isImpliedIn(prose)) return undefined;
    const others = wordsOf(prose);
    const { support, partners } = comparison[otherSide];
    const isFree = (other: number): boolean => support[other]! <= FAINT || partners[other] === at;
    const found = others.findIndex(({ text }, other) => isFree(other) && this.areOpposites(word.text, bases, text));
    if (found < 0) return undefined;
    // Another word may carry the prefix's meaning, as in "remove the lock", or "en ligne" for "inline".
    const plain = plainWord(word.text);
    const parts = [plain, ...negations[side].prefixes.filter((prefix) => plain.startsWith(prefix))];
    const carries = (other: number): boolean =>
      parts.some((part) => table.supportFrom(side, table[side].idOf(part), ids[other]!) > LOOSE) ||
      lacksCounterpart(table, comparison, otherSide, other);
    if (ids.some((_, other) => other !== found && carries(other))) return undefined;
    return { word, opposite: others[found]! };
  }

  /** Either `other` translates the word without its prefix, or it would translate the word if it had one itself. */
  private areOpposites(word: string, bases: readonly string[], other: string): boolean {
    const { table, negations, side, otherSide } = this;
    const supportOf = (own: string, theirs: string): number => {
      const theirId = table[otherSide].idOf(theirs);
      const isKnown = table[otherSide].occurrences[theirId]! >= LEAST_OCCURRENCES;
      return isKnown ? table.supportFrom(side, table[side].idOf(own), theirId) : 0;
    };
    if (other.length < SHORTEST_BASE) return false;
    const direct = supportOf(word, other);
    const beats = (support: number): boolean => support > SURE && (direct <= FAINT || support >= direct);
    if (direct > FAINT && basesOf(other, negations[otherSide]).length > 0) return false;
    if (bases.some((base) => beats(supportOf(base, other)))) return true;
    return direct <= FAINT && negations[otherSide].prefixes.some((prefix) => beats(supportOf(word, prefix + other)));
  }
}

function basesOf(word: string, { prefixes }: Negation): string[] {
  const plain = plainWord(word);
  return prefixes
    .filter((prefix) => plain.startsWith(prefix) && plain.length >= prefix.length + SHORTEST_BASE)
    .map((prefix) => plain.slice(prefix.length));
}
