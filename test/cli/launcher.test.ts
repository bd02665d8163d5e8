import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('Node.js takes the bytecode that the build saved', () => {
  const program = `
    process.argv = ['node', 'virgula', '--version'];
    console.log('rejected:', require('./dist/cli.cjs').script.cachedDataRejected);`;
  const output = execFileSync(process.execPath, ['--input-type=commonjs', '-e', program], { encoding: 'utf8' });
  expect(output).toContain('rejected: false');
});
