// UI5 would otherwise fetch its calendar and number formats from the internet.
import { registerLocaleDataLoader } from '@ui5/webcomponents-base/dist/asset-registries/LocaleData.js';
import english from '@ui5/webcomponents-localization/dist/generated/assets/cldr/en.json';

registerLocaleDataLoader('en', async () => english);
