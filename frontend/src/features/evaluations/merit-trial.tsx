import { meritScaleOf } from 'backend/src/platform/text/merit-scale';
import { Checkbox, Select } from 'antd';
import type { ReactElement } from 'react';
import type { MeritDto, TrialMeritDto } from '#api/generated/api.schemas';
import { DecimalInput } from '#components/decimal-input';
import { OutOf } from '#components/merit-list';
import { Panel } from '#components/panel';
import { Question } from '#forms/question';

interface Props {
  merits: MeritDto[];
  found: TrialMeritDto[];
  /** The points that the server has worked out, by merit. */
  points: Record<string, number>;
  onChange: (found: TrialMeritDto[]) => void;
}

/** Stands for any value that is none of a merit's options. */
const OTHER = '*';

/** Asks for what each merit would find in a project. */
export function MeritTrial({ merits, found, points, onChange }: Props): ReactElement {
  return (
    <Panel title="Méritos">
      <p className="muted">
        Indica qué encontraría el portal en la solicitud. Se suman una vez, y no cuentan para la
        discrepancia.
      </p>
      <div className="side-by-side">
        {merits.map((merit) => {
          const { id, title, source, scale, maxPoints, options = [] } = merit;
          const { amount, values } = found.find((one) => one.id === id) ?? {};
          const set = (reading: Omit<TrialMeritDto, 'id'>): void =>
            onChange([...found.filter((one) => one.id !== id), { id, ...reading }]);
          const several =
            source === 'family' ||
            (options.every((option) => option.points < maxPoints) && !merit.otherPoints);
          return (
            <div key={id} className="quote stack tight">
              <Question
                target={`merito:${id}`}
                label={title}
                help={meritScaleOf(merit)}
                errors={[]}
              >
                {(control) =>
                  source === 'no_prior_award' ? (
                    <Checkbox
                      {...control}
                      checked={amount === 1}
                      onChange={({ target }) => set({ amount: Number(target.checked) })}
                    >
                      Lo cumple
                    </Checkbox>
                  ) : scale === 'options' ? (
                    <Select<string | string[]>
                      {...control}
                      mode={several ? 'multiple' : undefined}
                      placeholder="Elige"
                      value={several ? values : values?.[0]}
                      options={[
                        ...options.map(({ value, label }) => ({ value, label })),
                        { value: OTHER, label: 'Otra' },
                      ]}
                      onChange={(chosen) => set({ values: [chosen].flat() })}
                    />
                  ) : (
                    <DecimalInput
                      {...control}
                      value={amount}
                      onChange={(typed) => set({ amount: typed ?? undefined })}
                    />
                  )
                }
              </Question>
              <OutOf points={points[id] ?? 0} max={maxPoints} />
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
