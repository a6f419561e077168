import { spliced } from '#src/patch/splices';

/**
 * Takes a file as a diff: lines that start with `-` must go, and those that start with `+` must come.
 * A `·` stands for a space that an editor would trim. Gives the patched file, for each kind of line end.
 */
export function checkPatch(patcher, change, context, diff, lineEnds = ['\n', '\r\n']) {
  const without = (sign) =>
    diff
      .split('\n')
      .filter((line) => !line.startsWith(sign))
      .map((line) => line.replace(/^[+-]/, '').replaceAll('·', ' '));
  return lineEnds.map((lineEnd) => {
    const [before, after] = ['+', '-'].map((sign) => without(sign).join(lineEnd));
    const { splices } = patcher(before, { add: [], remove: [], ...change }, context);
    expect(spliced(before, splices)).toBe(after);
    return after;
  });
}
