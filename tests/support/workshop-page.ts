export const buildStatus = (page) => page.locator('.workshop-editor .build-status');
export const verdict = (page) => page.locator('.verdict');

/** At the end of the open file. */
export async function addToRtl(page, text) {
  await page.locator('.rtl-editor .cm-content').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText(text);
}
