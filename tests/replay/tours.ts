// More to record: sentences said one after another on one screen, by how each should end.
import type { Status } from '#vocabulary';

export type Tour = [said: string, ends?: Status][];

/** By the acceptance page that they are said on. Without an ending, it should be `verified`. */
export const PAGE_TOURS: Record<string, Tour> = {
  account: [
    ['set the shipping country to Canada'],
    ['undo'],
    ['fill Full name with Ada Quill', 'asked'],
    ['two'],
    ['untick Weekly digest and tick Product news'],
    ['clear the billing email'],
    ['click Cancel subscription', 'refused'],
  ],
  speaker: [
    ['turn the microphone off'],
    ['turn the microphone off'],
    ['undo'],
    ['set the volume to 20'],
    ['turn the volume up'],
    ['again'],
    ['turn the bass all the way up'],
    ['choose Party as the sound preset'],
    ['clear the device name'],
    ['type Hall'],
    ['make the device name uppercase'],
    ['what is the volume', 'answered'],
    ['set the volume to five hundred', 'refused'],
    ['set the sound preset to Opera', 'refused'],
    ['do not restart it', 'refused'],
    ['zoom in'],
    ['reset the zoom'],
    ['stop', 'stopped'],
  ],
  note: [
    ['type before the board meets'],
    ['replace board with committee'],
    ['undo'],
    ['select launch'],
    ['make that italic'],
    ['delete the last sentence'],
    ['set the title to Launch plan'],
    ['capitalise plan'],
    ['replace zebra with horse', 'refused'],
    ['read the title', 'answered'],
    ['show numbers'],
    ['hide numbers'],
  ],
  trip: [
    ['set the budget to 900'],
    ['remove Breakfast from the extras'],
    ['set the destination to Lisbon'],
    ['clear the budget'],
    ['focus the budget'],
    ['set the passport number to 12', 'refused'],
  ],
};

/** By the window of the GTK test app that they are said on. */
export const WINDOW_TOURS: Record<string, Tour> = {
  Form: [
    ['check News'],
    ['check News'],
    ['uncheck it'],
    ['toggle News'],
    ['undo'],
    ['fill Name with Zoë'],
    ['put Ada Quill in the name'],
    ['copy the name into the notes'],
    ['clear the name'],
    ['set the country to Norway'],
    ['choose Canada'],
    ['set the country to Peru', 'refused'],
    ['set the volume to 7'],
    ['turn the volume all the way down'],
    ['go to the notes'],
    ['type called on Monday'],
    ['replace Monday with Friday'],
    ['delete the last word'],
    ['select Ada'],
    ['what is the country', 'answered'],
    ['click Transfer', 'refused'],
    ['click Print', 'refused'],
    ['do not click Save', 'refused'],
  ],
};
