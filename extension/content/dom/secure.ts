/** Kept on the element, where only this world sees it. */
const WAS_PASSWORD = Symbol('was a password');
type Field = (HTMLInputElement | HTMLTextAreaElement) & { [WAS_PASSWORD]?: true };

/** A password stays one while the page shows it in clear. */
export function rememberPassword(field: Field): void {
  if (field.type === 'password') field[WAS_PASSWORD] = true;
}

export function isSecure(field: Field): boolean {
  rememberPassword(field);
  const claim = field.getAttribute('autocomplete') ?? '';
  const purpose = turnsAutofillOff(field, claim) ? '' : claim;
  return (
    field[WAS_PASSWORD] === true ||
    /password|one-time-code|cc-(number|csc)/.test(purpose) ||
    getComputedStyle(field).getPropertyValue('-webkit-text-security') !== 'none'
  );
}

/** Plain fields claim to be new passwords for that, though nothing else about them says so. */
function turnsAutofillOff(field: Field, claim: string): boolean {
  if (field.role === 'combobox') return true;
  if (claim !== 'new-password') return false;
  const labels = [...(field.labels ?? [])].map(({ textContent }) => textContent);
  const names = [field.name, field.id, field.placeholder, field.ariaLabel, ...labels].join(' ');
  return labels.length > 0 && !/pass|pwd?|secret|pin|key|token|code/i.test(names);
}
