/** A digit's place, a quoted text, an escaped character, or any other character. */
const TOKEN = /"([^"]*)"?|\\(.)|[_*].|\[[^\]]*\]|(.)/g;
const DIGIT_PLACE = /[0#?]/;

type Token = { place: string } | { text: string };

/**
 * How a number format shows a whole number, if it can add digits to it, as «00000000» and «"0"0»
 * do to keep a code's leading zero. Any other format changes nothing that an import needs.
 */
export function paddingOf(format: string): ((digits: string) => string) | undefined {
  const tokens: Token[] = [];
  for (const [, quoted, escaped, plain] of format.slice(0, 255).matchAll(TOKEN)) {
    if (plain === ';') break;
    if (plain && /[.%a-z@]/i.test(plain)) return undefined;
    if (plain && DIGIT_PLACE.test(plain)) tokens.push({ place: plain });
    else if (plain !== ',') tokens.push({ text: quoted ?? escaped ?? plain ?? '' });
  }
  const places = tokens.flatMap((token) => ('place' in token ? token.place : []));
  const addsDigits =
    places.slice(0, -1).includes('0') ||
    tokens.some((token) => 'text' in token && /\d/.test(token.text));
  if (places.length === 0 || !addsDigits) return undefined;

  return (digits) => {
    // Each place takes one digit from the right, and the first takes all that are left.
    let end = digits.length - places.length;
    let start = 0;
    const shown = tokens.map((token) => {
      if ('text' in token) return token.text;
      end += 1;
      if (end <= 0) return token.place === '0' ? '0' : '';
      return digits.slice(start, (start = end));
    });
    return shown.join('');
  };
}
