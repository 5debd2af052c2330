import { Button, Select } from 'antd';
import type { ReactElement } from 'react';
import type {
  AllocationRule,
  GetRankingParams,
  PoolDto,
  RankingDto,
} from '#api/generated/api.schemas';
import { MoneyInput } from '#components/decimal-input';
import { ALLOCATION_RULES } from '#features/convocatorias/allocation-rules';
import '#features/resoluciones/resoluciones.css';

export interface Trial {
  rule: AllocationRule;
  /** The credit of each pool, in order. One is null while its box holds no amount. */
  credits: (number | null)[];
}

/** A trial starts from the call's own credit and rule. */
export function trialOf({ pools, allocationRule }: RankingDto): Trial {
  return { rule: allocationRule, credits: pools.map(({ credit }) => credit) };
}

export function trialParams(pools: PoolDto[], { rule, credits }: Trial): GetRankingParams {
  const tried = pools.map(({ id, credit }, index) => ({ id, credit: credits[index] ?? credit }));
  const shares = tried.flatMap(({ id, credit }) => (id === null ? [] : [`${id}:${credit}`]));
  return {
    rule,
    credit: tried.reduce((total, { credit }) => total + credit, 0),
    shares: shares.join(',') || undefined,
  };
}

const RULE_OPTIONS = Object.entries(ALLOCATION_RULES).map(([value, { label }]) => ({
  value,
  label,
}));

interface Props {
  pools: PoolDto[];
  trial: Trial;
  onChange: (trial: Trial | undefined) => void;
}

export function TrialControls({ pools, trial, onChange }: Props): ReactElement {
  return (
    <div className="panel stack tight" role="group" aria-label="Simulación">
      <div className="trial">
        {pools.map(
          ({ id, name, noMoney }, index) =>
            !noMoney && (
              <label key={id}>
                {pools.length > 1 ? name : 'Crédito simulado'}
                <MoneyInput
                  autoFocus={index === 0}
                  value={trial.credits[index]}
                  onChange={(credit) =>
                    onChange({ ...trial, credits: trial.credits.with(index, credit) })
                  }
                />
              </label>
            ),
        )}
        <label>
          Cuando no alcanza
          <Select<AllocationRule>
            value={trial.rule}
            options={RULE_OPTIONS}
            onChange={(rule) => onChange({ ...trial, rule })}
          />
        </label>
        <Button onClick={() => onChange(undefined)}>Volver al reparto real</Button>
      </div>
      <p className="muted small">
        <strong>Es una simulación: no cambia nada.</strong> Las listas usan el crédito y la regla de
        la convocatoria, que un administrador puede cambiar hasta la lista provisional.
      </p>
    </div>
  );
}
