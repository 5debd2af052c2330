// The licences under which a card can be published. The browser runs this file too.

export const LICENCE_KEYS = ['cc-by', 'cc-by-sa', 'cc-by-nc', 'cc-by-nc-sa', 'cc0'] as const;
export type LicenceKey = (typeof LICENCE_KEYS)[number];

export interface LicenceTerms {
  name: string;
  allows: string;
  url: string;
}

const terms = (name: string, path: string, allows: string): LicenceTerms => ({
  name,
  allows,
  url: `https://creativecommons.org/${path}/deed.es`,
});

export const LICENCES: Record<LicenceKey, LicenceTerms> = {
  'cc-by': terms(
    'CC BY 4.0',
    'licenses/by/4.0',
    'Se puede usar y adaptar, citando la procedencia.',
  ),
  'cc-by-sa': terms(
    'CC BY-SA 4.0',
    'licenses/by-sa/4.0',
    'Se puede usar y adaptar, citando la procedencia y con la misma licencia.',
  ),
  'cc-by-nc': terms(
    'CC BY-NC 4.0',
    'licenses/by-nc/4.0',
    'Se puede usar y adaptar sin fines comerciales, citando la procedencia.',
  ),
  'cc-by-nc-sa': terms(
    'CC BY-NC-SA 4.0',
    'licenses/by-nc-sa/4.0',
    'Se puede usar y adaptar sin fines comerciales, citando la procedencia y con la misma licencia.',
  ),
  cc0: terms('CC0 1.0', 'publicdomain/zero/1.0', 'Se puede usar y adaptar sin condiciones.'),
};
