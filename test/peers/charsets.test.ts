import iconv from 'iconv-lite';
import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { expect, test } from 'vitest';
import { canHold } from '../../server/src/formats/encoding.js';
import { po } from '../support/project.js';

/** Latin, Greek, Cyrillic, punctuation, symbols, kana, Han and Hangul. */
const BLOCKS = [
  [0xa0, 0x4ff],
  [0x2010, 0x2199],
  [0x2460, 0x24ff],
  [0x3000, 0x30ff],
  [0x4e00, 0x9fa5],
  [0xac00, 0xd7a3],
];
const LETTERS = BLOCKS.flatMap(([first, last]) =>
  Array.from({ length: last! - first! + 1 }, (_, at) => String.fromCharCode(first! + at)),
);

test.each(['ASCII', 'ISO-8859-1', 'ISO-8859-9', 'CP1250', 'GB2312', 'EUC-KR', 'EUC-JP', 'SHIFT_JIS', 'BIG5'])(
  'msgfmt takes every letter that may be written in %s',
  (encoding) => {
    const held = ['a', ...LETTERS, '\ufffd'].filter((letter) => canHold({ encoding, text: '' }, letter));
    const input = iconv.encode(po('fr', [['All', held.join(' ')]]).replace('UTF-8', encoding), encoding);
    const { status, stderr } = spawnSync('msgfmt', ['-o', devNull, '-'], { input, encoding: 'utf8' });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  },
);
