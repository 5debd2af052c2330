import type { ThirdReadingRule } from '#api/generated/api.schemas';

export const THIRD_READING_RULES: Record<ThirdReadingRule, string> = {
  todas: 'Cuentan todas las lecturas',
  dos_proximas: 'Cuentan la tercera y la más próxima',
};

export const RULE_OPTIONS = Object.entries(THIRD_READING_RULES).map(([value, label]) => ({
  value,
  label,
}));
