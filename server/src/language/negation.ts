import { firstIndex } from '../text/span.js';
import { NEGATORS, type Negators } from './negators.js';
import { baseLanguage } from './tags.js';
import { plainWord, type Word } from './words.js';

const ALIASES: Readonly<Record<string, string>> = { no: 'nb', nn: 'nb', bs: 'hr', mo: 'ro' };

/** Nothing for a language whose negators are not listed. */
export function negationOf(language: string): Negation | undefined {
  const base = baseLanguage(language);
  const negators = NEGATORS[ALIASES[base] ?? base];
  return negators && new Negation(negators);
}

/** Finds one language's negators in texts whose placeholders are blanked. */
export class Negation {
  readonly prefixes: readonly string[];
  private readonly explicit: Patterns;
  private readonly implied: Patterns;

  constructor({ explicit, implied, prefixes, joined = false }: Negators) {
    this.prefixes = prefixes?.split(' ') ?? [];
    this.explicit = patternsOf(explicit, joined);
    this.implied = patternsOf(implied, joined);
  }

  /** How many explicit negators a text has. */
  count(prose: string): number {
    const plain = plainWord(prose);
    return this.explicit.hint.test(plain) ? (plain.match(this.explicit.exact)?.length ?? 0) : 0;
  }

  isImpliedIn(prose: string): boolean {
    const plain = plainWord(prose);
    return this.implied.hint.test(plain) && plain.search(this.implied.exact) >= 0;
  }

  /** The positions of the negators among the words of a text. */
  locate(prose: string, words: readonly Word[]): { explicit: Set<number>; implied: Set<number> } {
    let plain = '';
    const ends = words.map((word, at) => {
      plain += prose.slice(words[at - 1]?.end ?? 0, word.start) + plainWord(word.text);
      return plain.length;
    });
    plain += prose.slice(words.at(-1)?.end ?? 0);
    const find = (pattern: RegExp): Set<number> =>
      new Set(
        Array.from(plain.matchAll(pattern), ({ index }) => firstIndex(ends.length - 1, (at) => ends[at]! > index)),
      );
    return { explicit: find(this.explicit.exact), implied: find(this.implied.exact) };
  }
}

interface Patterns {
  readonly exact: RegExp;
  /** Matches wherever `exact` does, and is many times faster, since it does not ask of each character if it is a letter. */
  readonly hint: RegExp;
}

function patternsOf(list: string, joined: boolean): Patterns {
  const wordEnd = '(?!\\p{L})';
  const spelled = (words: string): string =>
    words.replaceAll(' ', '|').replaceAll('*', '\\p{L}{0,30}').replaceAll('$', wordEnd);
  const cores = list.split(' ').map((word) => (joined ? word : `(?<![a-z])${word}(?![a-z])`));
  const hint = cores.map((core) => core.replace('(?<![a-z])*', '').replace('*(?![a-z])', '')).join(' ');
  return {
    exact: new RegExp(joined ? spelled(list) : `(?<!\\p{L})(?:${spelled(list)})${wordEnd}`, 'gu'),
    hint: new RegExp(spelled(hint), 'u'),
  };
}
