import fc from 'fast-check';

const AWKWARD = [
  ...'aeEnÑóü1# .,-–«"ºª²ﬁß\n\r\t\v\u00a0\u00ad\u0301\u0303\u200b\u200c\u200d\u200e\u202a\u202c',
  ...'\u2028\u20e3\ufe0f\ufeff\uf0b7\uf06c\uf04a\uf0e0❤👩🏽🏴\u{e0067}\u{e007f}ی葛',
];

/** Short texts, dense in what word processors, phones and mail programs leave in a paste. */
export const pastedText: fc.Arbitrary<string> = fc.string({
  maxLength: 30,
  size: 'max',
  unit: fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...AWKWARD) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }) },
  ),
});
