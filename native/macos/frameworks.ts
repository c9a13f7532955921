import koffi from 'koffi';

const framework = (name: string) =>
  koffi.load(`/System/Library/Frameworks/${name}.framework/${name}`);

export const coreFoundation = framework('CoreFoundation');
export const services = framework('ApplicationServices');
export const graphics = framework('CoreGraphics');
export const carbon = framework('Carbon');
