/**
 * The special tokens of trained networks, which Dong et al. write [Ms], [Me], [P-TAG], [C-TAG] and [NULL].
 * Each is one of Unicode's noncharacters, so that an input stays a string and no label can spell a marker.
 */
export const markers = {
  mentionStart: '\uFDD0',
  mentionEnd: '\uFDD1',
  parent: '\uFDD2',
  child: '\uFDD3',
  none: '\uFDD4',
} as const;

/** Stands between the two texts of a pair. */
export const PAIR = '\uFDEF';

const unmarked = (text: string) =>
  text
    .replace(/[\uFDD0-\uFDEF]/g, ' ')
    .split(/\s+/)
    .filter(Boolean);

/** Users' text goes through one of these on its way into an input. */
export const firstWords = (text: string, count: number): string => unmarked(text).slice(0, count).join(' ');
export const lastWords = (text: string, count: number): string => unmarked(text).slice(-count).join(' ');
