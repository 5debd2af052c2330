import type { ThemeConfig } from 'antd';
import { FONT, PALETTE, STYLE_VARIABLES } from 'backend/src/platform/palette';

export function exposePalette({ style }: HTMLElement): void {
  for (const [name, value] of STYLE_VARIABLES) style.setProperty(name, value);
}

export const THEME: ThemeConfig = {
  token: {
    fontFamily: FONT,
    fontSize: 15,
    borderRadius: 6,
    controlHeight: 38,
    motion: false,
    colorPrimary: PALETTE.primary,
    colorPrimaryHover: PALETTE.primaryDark,
    colorPrimaryBorder: PALETTE.primary,
    colorPrimaryBg: PALETTE.primaryTint,
    colorLink: PALETTE.primary,
    colorLinkHover: PALETTE.primaryDark,
    colorInfo: PALETTE.primary,
    colorInfoBg: PALETTE.primaryTint,
    colorSuccess: PALETTE.success,
    colorSuccessBg: PALETTE.successTint,
    colorWarning: PALETTE.warning,
    colorWarningBg: PALETTE.warningTint,
    colorError: PALETTE.error,
    colorErrorHover: '#a8071a',
    colorErrorBg: PALETTE.errorTint,
    colorText: PALETTE.text,
    colorTextSecondary: PALETTE.muted,
    colorTextDescription: PALETTE.muted,
    colorIcon: PALETTE.muted,
    colorTextPlaceholder: PALETTE.placeholder,
    // A locked field still holds something to read.
    colorTextDisabled: PALETTE.placeholder,
    colorBorder: PALETTE.border,
    colorBorderSecondary: PALETTE.line,
    colorBgLayout: PALETTE.canvas,
  },
  components: {
    Button: { primaryShadow: 'none', defaultShadow: 'none', dangerShadow: 'none', fontWeight: 500 },
    Form: { itemMarginBottom: 18, verticalLabelPadding: '0 0 4px' },
    Table: {
      fontSize: 14,
      headerBg: PALETTE.surface,
      headerColor: PALETTE.muted,
      bodySortBg: 'transparent',
    },
  },
};
