import { expect, type Locator } from '@playwright/test';

const MOST_PRESSES = 120;

/** Presses Tab until the control has the focus. Nothing may then be lying over it. */
async function tabTo(control: Locator) {
  await expect(control).toBeEnabled();
  const element = (await control.elementHandle())!;
  const hasFocus = () => element.evaluate((node) => node === document.activeElement);
  for (let presses = 0; presses < MOST_PRESSES && !(await hasFocus()); presses++)
    await control.page().keyboard.press('Tab');
  await expect(control).toBeFocused();
  const cover = () =>
    element.evaluate((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      return top && (node.contains(top) || top.contains(node)) ? null : `${top?.outerHTML}`;
    });
  await expect.poll(cover).toBeNull();
}

export async function activate(control: Locator) {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

export async function typeInto(control: Locator, text: string) {
  await tabTo(control);
  await control.page().keyboard.press('ControlOrMeta+A');
  await control.page().keyboard.type(text);
}
