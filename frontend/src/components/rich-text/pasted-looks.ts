// What each program's markup says about how a pasted element looks.
import { safeLink, type Span } from 'backend/src/platform/text/rich-text';

export type Look = Omit<Span, 'text'> & {
  keepsLines?: boolean;
  shift?: 'super' | 'sub';
  isStruck?: boolean;
};

const UNSEEN =
  'script, style, head, title, template, noscript, svg, iframe, object, select, del, [hidden], .MsoCommentReference';

/** Word's own properties are not in `element.style`. */
export function styleOf(element: Element, property: string): string {
  const declared = new RegExp(`(?:^|;)\\s*${property}\\s*:\\s*([^;]*)`, 'i').exec(
    element.getAttribute('style') ?? '',
  );
  return declared?.[1]?.trim().toLowerCase() ?? '';
}

export function isUnseen(element: Element): boolean {
  return (
    element.matches(UNSEEN) ||
    styleOf(element, 'display') === 'none' ||
    styleOf(element, 'mso-hide') === 'all' ||
    styleOf(element, 'mso-element') === 'comment-list'
  );
}

/** Google Docs wraps all that it copies in a `<b>` whose weight is normal. */
export function lookInside(element: Element, outer: Look): Look {
  const [weight, slant] = [styleOf(element, 'font-weight'), styleOf(element, 'font-style')];
  const isShifted = (tag: string, way: string): boolean =>
    element.matches(tag) || styleOf(element, 'vertical-align') === way;
  return {
    bold: weight ? /^(bold|[6-9]00)/.test(weight) : outer.bold || element.matches('b, strong'),
    italic: slant ? slant !== 'normal' : outer.italic || element.matches('i, em'),
    link: element.matches('a') ? safeLink(element.getAttribute('href') ?? '') : outer.link,
    shift: isShifted('sup', 'super') ? 'super' : isShifted('sub', 'sub') ? 'sub' : outer.shift,
    isStruck:
      outer.isStruck ||
      element.matches('s, strike') ||
      styleOf(element, 'text-decoration').includes('line-through'),
    keepsLines:
      outer.keepsLines ||
      element.matches('pre') ||
      styleOf(element, 'white-space').startsWith('pre'),
  };
}

/** From 1 for the highest, or 0 for what is no heading. */
export function rankOf(element: Element): number {
  if (element.matches('.MsoTitle')) return 1;
  if (element.matches('[role=heading]')) return Number(element.getAttribute('aria-level') ?? 1);
  return Number(/^h([1-6])$/.exec(element.localName)?.[1] ?? 0);
}

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉';
const RAISED_SIGNS: Record<string, string | undefined> = { o: 'º', a: 'ª', '-': '⁻', '+': '⁺' };

/** Says in plain characters what a dropped format meant: 10³ is not 103, nor a struck figure a good one. */
export function asWritten(text: string, { shift, isStruck }: Look): string {
  const digits = shift === 'super' ? RAISED : LOWERED;
  const shifted = shift ? text.replace(/\d/g, (digit) => digits[Number(digit)] ?? digit) : text;
  const signed =
    shift === 'super'
      ? shifted.replace(/^[oa]$|[-+]/g, (sign) => RAISED_SIGNS[sign] ?? sign)
      : shifted;
  return isStruck ? signed.replace(/\S(.*\S)?/, '[tachado: $&]') : signed;
}

const ROMAN = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

/** The sign of an item of a list of letters or Roman numerals, which a rich text can keep only as text. */
export function letteredSign(list: Element, item: Element, number: number): string | undefined {
  const kind =
    styleOf(item, 'list-style-type') ||
    styleOf(list, 'list-style-type') ||
    list.getAttribute('type') ||
    '';
  const sign = /^a$|alpha|latin/i.test(kind)
    ? `${String.fromCharCode(97 + ((number - 1) % 26))})`
    : /^i$|roman/i.test(kind) &&
      `${'x'.repeat(Math.min(9, Math.max(0, Math.floor(number / 10))))}${ROMAN[number % 10] ?? ''}.`;
  if (!sign) return undefined;
  return /^[AI]$|upper/.test(kind) ? sign.toUpperCase() : sign;
}
