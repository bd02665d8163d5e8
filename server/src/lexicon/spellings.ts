import { hashOf } from '../text/hash.js';
import { latinized, lettersOf, neededLettersOf, SHORTEST_ROOT } from './spelling.js';

/** What comparing by spelling needs of a stem. The numbers rule most pairs out before any string is read. */
export interface Spelling {
  readonly stem: string;
  /** The form in which it is compared with the stems of the other language. */
  readonly latin: string;
  /** Equal for any two whose `latin` is the same or shares a root. */
  readonly root: number;
  readonly letters: number;
  /** Every stem that is built on this one has these among its `letters`. */
  readonly neededLetters: number;
}

/** The spellings of a growing list of stems, each worked out when it is first needed. */
export class Spellings {
  private readonly known: (Spelling | undefined)[];

  constructor(private readonly stems: readonly string[]) {
    this.known = new Array<Spelling | undefined>(stems.length).fill(undefined);
  }

  of(id: number): Spelling {
    return (this.known[id] ??= spellingOf(this.stems[id]!));
  }
}

function spellingOf(stem: string): Spelling {
  const latin = latinized(stem);
  const root = hashOf(latin.slice(0, SHORTEST_ROOT));
  return { stem, latin, root, letters: lettersOf(stem), neededLetters: neededLettersOf(stem) };
}
