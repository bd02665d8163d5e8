import { exact } from './counting.js';
import { OTHER_SIDE, type SideName } from './side.js';
import { isBuiltOn, shareRoot } from './spelling.js';
import type { Spelling, Spellings } from './spellings.js';
import type { TranslationTable } from './table.js';
import { Translations } from './translations.js';

/** Spelling proves less than the table does: a word may have been left untranslated, or made up. */
const SAME_SPELLING = exact(0.7);
const BUILT_ON_TRANSLATION = exact(0.5);
const SAME_ROOT = exact(0.45);

/** How much the stems of the other side look like one chosen stem, or like its usual translations. */
export class Resemblance {
  private readonly own: Spellings;
  private readonly others: Spellings;
  private readonly translations: Translations;
  private chosen: Spelling | undefined;
  private chosenTranslations: Spelling[] = [];

  constructor(table: TranslationTable, spellings: Readonly<Record<SideName, Spellings>>, side: SideName) {
    this.own = spellings[side];
    this.others = spellings[OTHER_SIDE[side]];
    this.translations = new Translations(table, side, this.others);
  }

  choose(id: number): void {
    this.chosen = this.own.of(id);
    this.chosenTranslations = this.translations.of(id);
  }

  supportOf(otherId: number): number {
    const own = this.chosen!;
    const other = this.others.of(otherId);
    if (own.root === other.root && own.latin === other.latin) return SAME_SPELLING;
    const translations = this.chosenTranslations;
    for (let at = 0; at < translations.length; at++) {
      const { stem, neededLetters } = translations[at]!;
      if ((neededLetters & ~other.letters) === 0 && isBuiltOn(other.stem, stem)) return BUILT_ON_TRANSLATION;
    }
    return own.root === other.root && shareRoot(own.latin, other.latin) ? SAME_ROOT : 0;
  }
}
