/** Kept on the element, where only this world sees it. */
const WAS_PASSWORD = Symbol('was a password');
type Field = (HTMLInputElement | HTMLTextAreaElement) & { [WAS_PASSWORD]?: true };

/** A password stays one while the page shows it in clear. */
export function rememberPassword(field: Field): void {
  if (field.type === 'password') field[WAS_PASSWORD] = true;
}

export function isSecure(field: Field): boolean {
  rememberPassword(field);
  // Search boxes claim to be passwords in order to turn autofill off.
  const purpose = field.role === 'combobox' ? '' : (field.getAttribute('autocomplete') ?? '');
  return (
    field[WAS_PASSWORD] === true ||
    /password|one-time-code|cc-(number|csc)/.test(purpose) ||
    getComputedStyle(field).getPropertyValue('-webkit-text-security') !== 'none'
  );
}
