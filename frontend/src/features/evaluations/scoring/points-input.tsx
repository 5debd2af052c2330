import { Radio } from 'antd';
import type { ReactElement } from 'react';
import type { CriterionDto } from '#api/generated/api.schemas';
import { DecimalInput } from '#components/decimal-input';
import { levelText, scaleOf } from '#components/rubric-summary';
import type { ControlProps } from '#forms/question';
import { formatNumber } from '#lib/numbers';

interface Props {
  criterion: CriterionDto;
  control: ControlProps;
  value: number | null | undefined;
  onChange: (points: number | null) => void;
}

export function PointsInput({ criterion, control, value, onChange }: Props): ReactElement {
  const scale = <span className="muted small">{scaleOf(criterion)}</span>;
  if (criterion.levels) {
    return (
      <>
        <Radio.Group
          {...control}
          name={control.id}
          value={value ?? null}
          options={criterion.levels.map((level) => ({
            value: level.points,
            label: levelText(level),
          }))}
          onChange={({ target }) => onChange(target.value as number)}
        />
        {scale}
      </>
    );
  }
  return (
    <div className="criterion-points">
      <DecimalInput
        {...control}
        suffix={`/ ${formatNumber(criterion.maxPoints)}`}
        value={value}
        onChange={onChange}
      />
      {scale}
    </div>
  );
}
